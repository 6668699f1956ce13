// Runs a chip's processor against its clock: the fast loop, interrupts, sleep and waiting.

import { runThumb, transferOnChip } from './thumb.mjs';

export const CYCLE_NANOS = 8; // 125 MHz
const LONGEST_SLICE_NANOS = 1e6;

export class Processor {
  constructor(chip) {
    this.chip = chip;
    this.registers = new Int32Array(chip.core.registers.buffer);
    this.cyclesOnClock = 0;
    this.touchedPeripheral = false;
    this.halted = false;
  }

  /** Run until the chip's clock reads `endNanos`, or until `halted` is set. */
  runUntil(endNanos) {
    const { core, clock } = this.chip;
    while (clock.nanos < endNanos && !this.halted) {
      const due = Math.min(endNanos, clock.nextAlarm ? clock.nextAlarm.nanos : endNanos);
      const nanos = Math.min(due - clock.nanos, LONGEST_SLICE_NANOS);
      // rp2040js would sleep through an interrupt that came, masked, just before the WFI.
      if (core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
      if (core.waiting) {
        clock.tick(nanos);
        continue;
      }
      if (core.interruptsUpdated) core.checkForInterrupts();
      const limit = Math.ceil(nanos / CYCLE_NANOS) | 0;
      this.cyclesOnClock = 0;
      this.touchedPeripheral = false;
      let cycles = runThumb(core, this.registers, this, limit);
      if (cycles < limit && !this.touchedPeripheral) cycles += core.executeInstruction();
      clock.tick((cycles - this.cyclesOnClock) * CYCLE_NANOS);
    }
  }

  /** Serve the fast loop a peripheral, `cycles` into its slice. Returns the new count. */
  access(kind, address, register, cycles) {
    this.chip.clock.tick((cycles - this.cyclesOnClock) * CYCLE_NANOS);
    this.cyclesOnClock = cycles;
    this.touchedPeripheral = address >>> 28 !== 0xd;
    return cycles + transferOnChip(this.chip, this.registers, kind, address >>> 0, register);
  }
}

/**
 * Let time pass while `isBusy()`, up to the next interrupt. A peripheral calls this when the
 * firmware polls it, to save running a loop that can only spin.
 */
export function skipPolling(chip, isBusy) {
  const { clock, core } = chip;
  while (isBusy() && clock.nextAlarm && !core.interruptsUpdated) clock.tick(clock.nanosToNextAlarm);
}

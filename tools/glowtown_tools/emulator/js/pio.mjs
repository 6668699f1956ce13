// The PIO blocks on the emulated clock, and a tap on the state machines that drive the LEDs.

import { CYCLE_NANOS, skipPolling } from './processor.mjs';

const CYCLES_PER_LED_BYTE = 8 * 16; // in CircuitPython's neopixel_write program, and in Glowtown's
const LATCH_NANOS = 280e3; // a WS2812B shows what it was sent after this much silence
const BATCH_NANOS = 50e3;
const FDEBUG_TXSTALL = 1 << 24;
const DMA_CTRL = 0x0c, DMA_AL1_CTRL = 0x10;

const cycleNanos = (machine) => (machine.clockDivInt + machine.clockDivFrac / 256) * CYCLE_NANOS;

/** Call `onFrame(chain, bytes, msOnWire)` for each frame that the LEDs on one of `ledPins` latch. */
export function attachPio(chip, ledPins, onFrame) {
  const { clock } = chip;
  const chainOf = (machine) => {
    if (machine.sidesetCount > 0) return ledPins.indexOf(machine.sidesetBase);
    return machine.setCount > 0 ? ledPins.indexOf(machine.setBase) : -1;
  };
  const drivesLeds = (machine) => machine.enabled && chainOf(machine) >= 0;
  const machines = chip.pio.flatMap((pio) => pio.machines);
  const chains = ledPins.map((_, index) => {
    const chain = { frame: [], beganAt: 0 };
    chain.latch = clock.createAlarm(() => {
      onFrame(index, Buffer.from(chain.frame), (clock.nanos - LATCH_NANOS - chain.beganAt) / 1e6);
      chain.frame = [];
    });
    return chain;
  });

  // Bytes are taken from the FIFO at the program's pace: stepping it bit by bit is much slower.
  for (const machine of machines) {
    const stall = FDEBUG_TXSTALL << machine.index;
    let shifting = false, chain = null;
    const shift = clock.createAlarm(() => {
      shifting = !machine.txFIFO.empty;
      if (shifting) {
        if (!chain.frame.length) chain.beganAt = clock.nanos;
        chain.frame.push(machine.txFIFO.pull() >>> 24);
        machine.updateDMATx();
        shift.schedule(CYCLES_PER_LED_BYTE * cycleNanos(machine));
      } else {
        machine.pio.txStall |= stall;
        machine.pio.fdebug |= stall;
        chain.latch.schedule(LATCH_NANOS);
      }
    });
    const writeFIFO = machine.writeFIFO.bind(machine);
    machine.writeFIFO = (value) => {
      writeFIFO(value);
      if (shifting || !drivesLeds(machine)) return;
      shifting = true;
      chain = chains[chainOf(machine)];
      chain.latch.cancel();
      shift.schedule(0);
    };
  }

  // Any other program, such as I2S sound, really runs, in batches.
  const batch = clock.createAlarm(() => {
    const running = machines.filter((machine) => machine.enabled && !drivesLeds(machine));
    for (const machine of running) {
      const end = machine.cycles + BATCH_NANOS / cycleNanos(machine);
      do machine.step(); while (machine.cycles < end && !machine.waiting);
    }
    if (running.length) batch.schedule(BATCH_NANOS);
  });
  for (const pio of chip.pio) pio.run = () => batch.schedule(BATCH_NANOS);

  const ledRequest = (request) => request < 16 && !(request & 4) && drivesLeds(machines[(request >> 3) * 4 + (request & 3)]);
  skipDmaPolling(chip, ledRequest);
}

/** Skip the firmware's wait for a DMA transfer whose data request satisfies `isAwaited`. */
export function skipDmaPolling(chip, isAwaited) {
  for (const channel of chip.dma.channels) {
    const read = channel.readUint32.bind(channel);
    channel.readUint32 = (offset) => {
      if ((offset === DMA_CTRL || offset === DMA_AL1_CTRL) && isAwaited(channel.treq)) {
        skipPolling(chip, () => channel.active);
      }
      return read(offset);
    };
  }
}

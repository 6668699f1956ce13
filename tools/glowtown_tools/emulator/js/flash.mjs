// The boot ROM's calls that write flash. rp2040js has no flash chip, so they are served here.

import { flash, flushCache, halves, offsetOf, bytes } from './memory.mjs';

// Typical times of the Pico's W25Q16JV. Interrupts are off meanwhile, as on the chip.
const SECTOR = 4096, ERASE_NANOS = 45e6;
const PAGE = 256, PROGRAM_NANOS = 0.4e6;
const FUNCTION_TABLE_POINTER = 0x14;
const BKPT = 0xbe00, BX_LR = 0x4770;

const CALLS = {
  RE(chip, [offset, count], report) {
    flash.fill(0xff, offset, offset + count);
    report({ kind: 'erase', offset, count });
    chip.clock.tick((count / SECTOR) * ERASE_NANOS);
  },
  RP(chip, [offset, source, count], report) {
    // Programming can only clear bits.
    for (let i = 0; i < count; i++) flash[offset + i] &= bytes[offsetOf(source) + i];
    report({ kind: 'program', offset, count });
    chip.clock.tick((count / PAGE) * PROGRAM_NANOS);
  },
  FC: flushCache,
};

/** Replace the start of each call, found by its two-letter code, with a breakpoint and a return. */
export function trapFlashCalls() {
  const codes = Object.keys(CALLS);
  for (let entry = halves[FUNCTION_TABLE_POINTER / 2] / 2; halves[entry]; entry += 2) {
    const index = codes.indexOf(String.fromCharCode(halves[entry] & 255, halves[entry] >> 8));
    if (index >= 0) halves.set([BKPT | (0x80 + index), BX_LR], halves[entry + 1] >> 1);
  }
}

/** Serve a breakpoint set by `trapFlashCalls`. Returns false for any other. */
export function serveFlashCall(chip, breakpoint, report) {
  const call = Object.values(CALLS)[breakpoint - 0x80];
  call?.(chip, chip.core.registers, report);
  return call !== undefined;
}

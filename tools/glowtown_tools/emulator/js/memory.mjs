// Boot ROM, flash and RAM in one buffer, and the cost of reading flash through its cache.

export const FLASH_BASE = 0x10000000;
export const RAM_BASE = 0x20000000;
export const FLASH_SIZE = 0x200000;
export const RAM_SIZE = 264 * 1024;
const ROM_SIZE = 0x4000;

/** Where an address below 0x30000000 lies in the buffer: each region has a 2 MB slot. */
export const offsetOf = (address) => ((address >>> 7) & 0x600000) | (address & 0x1fffff);

const buffer = new ArrayBuffer(offsetOf(RAM_BASE) + 0x200000);
export const bytes = new Uint8Array(buffer);
export const halves = new Uint16Array(buffer);
export const words = new Int32Array(buffer);
export const rom = new Uint8Array(buffer, 0, ROM_SIZE);
export const flash = new Uint8Array(buffer, offsetOf(FLASH_BASE), FLASH_SIZE);
export const ram = new Uint8Array(buffer, offsetOf(RAM_BASE), RAM_SIZE);

/** Make an rp2040js chip use this memory, which outlives the chip across a reset. */
export function shareMemory(chip) {
  chip.bootrom = new Uint32Array(buffer, 0, ROM_SIZE / 4);
  chip.flash = flash;
  chip.flashView = new DataView(buffer, flash.byteOffset, FLASH_SIZE);
  chip.sram = ram;
  chip.sramView = new DataView(buffer, ram.byteOffset, RAM_SIZE);
}

// The cache holds 16 KB, two ways, in lines of 8 bytes. CircuitPython fills a line with a quad
// read: 8 clocks of address and mode, 4 idle and 16 of data, at a quarter of 125 MHz.
export const MISS_CYCLES = (8 + 4 + 16) * 4;
const SETS = 1024;
const newer = new Int32Array(SETS);
const older = new Int32Array(SETS);

export function flushCache() {
  newer.fill(0);
  older.fill(0);
}

/** The cycles that the processor waits for a line of flash, given as its address / 8. */
export function flashWait(line) {
  const set = line & (SETS - 1);
  if (newer[set] === line) return 0;
  const wait = older[set] === line ? 0 : MISS_CYCLES;
  older[set] = newer[set];
  newer[set] = line;
  return wait;
}

// Runs every 16-bit opcode from seeded states on the fast loop and on rp2040js, and prints as JSON
// how many runs of each group were compared, and the first of each group that differed.
//
// Usage: node compare_thumb.mjs PATH_OF_RP2040JS FOLDER_OF_THE_FAST_LOOP STEP_BETWEEN_OPCODES

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const load = (...path) => import(pathToFileURL(join(...path)));
const { RP2040 } = await load(process.argv[2], 'dist/esm/index.js');
const { RAM_BASE, shareMemory } = await load(process.argv[3], 'memory.mjs');
const { runThumb } = await load(process.argv[3], 'thumb.mjs');

const STATES = 3, CODE = RAM_BASE + 0x400, DATA = RAM_BASE + 0x800, WINDOW = 0x1000;
const EDGES = [0, 1, 31, 32, 33, 255, 256, 0x7fffffff, 0x80000000, 0xffffffff];
const FLAGS = ['N', 'Z', 'C', 'V'];

let seed = 1;
function random() {
  seed ^= seed << 13; seed ^= seed >>> 17; seed ^= seed << 5;
  return seed >>> 0;
}

function groupOf(op) {
  if (op >= 0xd000 || op >> 8 === 0x47) return 'branches';
  if (op >> 12 === 0xc || (op & 0xf600) === 0xb400) return 'lists';
  if (op < 0x4800 || op >= 0xa000) return 'arithmetic';
  const isLoad = op >> 12 === 5 ? ((op >> 9) & 7) >= 3 : op & 0x800;
  return isLoad ? 'loads' : 'stores';
}

/** Any values, but a transfer's address is aligned and lies in the window that is compared. */
function registersFor(op) {
  const r = Array.from({ length: 16 }, () => (random() & 1 ? random() : EDGES[random() % EDGES.length]));
  const address = () => DATA + (random() & 0x1fc);
  r[13] = address();
  r[15] = CODE + (random() & 2);
  if (op >> 12 === 0xc) r[(op >> 8) & 7] = address();
  if (op >> 8 === 0x47 && ((op >> 3) & 15) < 13) r[(op >> 3) & 15] = address() | 1;
  if (op >= 0x5000 && op < 0x9000) {
    const base = (op >> 3) & 7, index = (op >> 6) & 7, isIndexed = op >> 12 === 5;
    const size = isIndexed ? [4, 2, 1, 1, 4, 2, 1, 2][(op >> 9) & 7] : { 6: 4, 7: 1, 8: 2 }[op >> 12];
    r[base] = address() + (random() & 3 & -size);
    if (isIndexed) r[index] = index === base ? address() / 2 : random() & 0xfc;
  }
  return r;
}

const ours = new RP2040(), theirs = new RP2040();
shareMemory(ours);
const windows = [ours, theirs].map((chip) => Buffer.from(chip.sram.buffer, chip.sram.byteOffset, WINDOW));
theirs.logger = { warn() {} };
const signed = new Int32Array(ours.core.registers.buffer);
for (let at = 0; at < WINDOW; at++) ours.sram[at] = theirs.sram[at] = random();

const stateOf = ({ core }, cycles) => [...core.registers, +core.N, +core.Z, +core.C, +core.V, cycles];
const compared = { arithmetic: 0, loads: 0, stores: 0, lists: 0, branches: 0 }, differences = {};

for (let op = 0; op < 0x10000; op += Number(process.argv[4])) {
  // BX and BLX are unpredictable with their low bits set, or on the program counter.
  if (op >> 8 === 0x47 && (op & 7 || (op & 0x78) === 0x78)) continue;
  // In BLX LR, rp2040js overwrites the register before it reads it. The processor reads it first.
  if (op === 0x47f0) continue;
  const group = groupOf(op);
  for (let state = 0; state < STATES; state++) {
    const registers = registersFor(op), flags = random(), second = 0xf800 | (random() & 0x7ff);
    for (const chip of [ours, theirs]) {
      chip.core.registers.set(registers);
      FLAGS.forEach((flag, bit) => { chip.core[flag] = Boolean((flags >> bit) & 1); });
      chip.writeUint16(registers[15], op);
      chip.writeUint16(registers[15] + 2, second);
    }
    const cycles = runThumb(ours.core, signed, null, 1);
    if (!cycles) continue; // left to rp2040js
    const expected = stateOf(theirs, theirs.core.executeInstruction()), got = stateOf(ours, cycles);
    compared[group]++;
    const isSameMemory = windows[0].equals(windows[1]);
    if (!isSameMemory || got.some((value, at) => value !== expected[at])) {
      differences[group] ??= { op: op.toString(16), registers, got, expected, isSameMemory };
      windows[1].copy(windows[0]);
    }
  }
}
console.log(JSON.stringify({ compared, differences }));

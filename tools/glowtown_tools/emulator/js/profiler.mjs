// Reads CircuitPython's Python stack out of RAM, so that profiling costs the firmware no time.
//
// A UF2 has no symbols: the interpreter's state is recognised by its shape (py/mpstate.h, py/bc.h).

import { RAM_BASE, RAM_SIZE, bytes, halves, offsetOf, words } from './memory.mjs';

const word = (address) => words[offsetOf(address) >> 2];
const byte = (address) => bytes[offsetOf(address)];
const inRam = (address) => address >= RAM_BASE && address < RAM_BASE + RAM_SIZE;
const isPointer = (address) => (address & 3) === 0 && (inRam(address) || address >> 21 === 0x80);

// Offsets of fields, in bytes.
const THREAD = { stackStart: 0, stackEnd: 4, stackTop: 8, globals: 20 };
const POOL = { previous: 0, firstIndex: 4, room: 8, length: 12, strings: 24 };
const FRAME = { function: 0, next: 4, values: 8, slots: 12, size: 20 };
const FUNCTION = { context: 4, bytecode: 12 };
const CONTEXT = { globals: 4, names: 8 };

const PAINT = 0x5a5a5a5a;

const firstIndex = (pool) => word(pool + POOL.firstIndex) & 0x7fffffff;

function isNamePool(pool) {
  if (!isPointer(pool) || !isPointer(word(pool))) return false;
  const previous = word(pool);
  return firstIndex(pool) > 0 && firstIndex(pool) === firstIndex(previous) + word(previous + POOL.length);
}

function findInterpreter() {
  for (let thread = RAM_BASE; thread < RAM_BASE + RAM_SIZE; thread += 4) {
    const start = word(thread), end = word(thread + THREAD.stackEnd), top = word(thread + THREAD.stackTop);
    if (!inRam(start) || !inRam(end) || end - start < 1024 || top < start || top > end) continue;
    for (let pools = thread + 24; pools < thread + 64; pools += 4) {
      if (isNamePool(word(pools))) return { thread, pools };
    }
  }
  return null;
}

/** Reads the variable-length fields at the start of a function's bytecode. */
class Prelude {
  constructor(bytecode) {
    this.at = bytecode;
    let argumentCount = 0, infoSize = 0, cellCount = 0;
    this.groups().forEach((z, i) => {
      argumentCount += i ? ((z & 4) << (i - 1)) + (((z >> 3) & 1) << (i - 1)) : z & 3;
    });
    this.groups().forEach((z, i) => {
      cellCount |= (z & 1) << i;
      infoSize |= ((z & 0x7e) >> 1) << (6 * i);
    });
    this.infoEnd = this.at + infoSize;
    this.opcodes = this.infoEnd + cellCount;
    this.nameIndex = this.groups().reduce((value, z) => (value << 7) | (z & 0x7f), 0);
    while (argumentCount--) this.groups();
  }

  groups() {
    const groups = [];
    do groups.push(byte(this.at++)); while (groups.at(-1) & 0x80 && groups.length < 5);
    return groups;
  }

  lineOf(instruction) {
    let line = 1, distance = instruction - this.opcodes;
    for (let at = this.at; at < this.infoEnd; ) {
      const first = byte(at++), long = first & 0x80;
      distance -= first & (long ? 0x0f : 0x1f);
      if (distance < 0) break;
      line += long ? ((first << 4) & 0x700) | byte(at++) : first >> 5;
    }
    return line;
  }
}

export class Profiler {
  constructor() {
    this.interpreter = null;
  }

  name(context, index) {
    const name = halves[(offsetOf(word(context + CONTEXT.names)) >> 1) + index];
    let pool = word(this.interpreter.pools);
    while (name < firstIndex(pool)) pool = word(pool + POOL.previous);
    const start = offsetOf(word(pool + POOL.strings + 4 * (name - firstIndex(pool))));
    return Buffer.from(bytes.subarray(start, bytes.indexOf(0, start))).toString();
  }

  /** How many names have been interned, and how many the pools made so far can hold. */
  countNames() {
    const last = word(this.interpreter.pools);
    let first = last;
    while (inRam(word(first + POOL.previous))) first = word(first + POOL.previous);
    const earlier = firstIndex(last) - firstIndex(first);
    return [earlier + word(last + POOL.length), earlier + word(last + POOL.room)];
  }

  /** The unused part of the Python stack, as indices of `words`. */
  unusedStack() {
    const { thread } = this.interpreter;
    return [THREAD.stackTop, THREAD.stackEnd].map((field) => offsetOf(word(thread + field)) >> 2);
  }

  paintStack() {
    words.fill(PAINT, ...this.unusedStack());
  }

  /** The most bytes of Python stack in use at any instant since `paintStack`. */
  deepestStack() {
    let [top, end] = this.unusedStack();
    while (end > top && words[end - 1] === PAINT) end--;
    return 4 * end - offsetOf(word(this.interpreter.thread + THREAD.stackStart));
  }

  /** The calls in progress as [file, function, line], outermost first, and the stack bytes in use. */
  sample() {
    this.interpreter ??= findInterpreter();
    if (!this.interpreter) return { calls: [], stackBytes: 0 };
    const { thread } = this.interpreter;
    const start = word(thread + THREAD.stackStart), top = word(thread + THREAD.stackTop);
    const calls = [];
    let globals = 0;
    for (let frame = start; frame < top; frame += 8) {
      // A frame is known by its pointer into its own slots, or to just below them.
      const depth = word(frame + FRAME.values) - (frame + FRAME.size - 4), size = 4 * (word(frame + FRAME.slots) & 0xffff);
      if (depth < 0 || depth > size || frame + size > top || !inRam(word(frame)) || !inRam(word(frame + FRAME.next))) continue;
      const context = word(word(frame) + FUNCTION.context), bytecode = word(word(frame) + FUNCTION.bytecode);
      if (!inRam(context) || !inRam(bytecode)) continue;
      const prelude = new Prelude(bytecode);
      calls.push([this.name(context, 0), this.name(context, prelude.nameIndex), prelude.lineOf(word(frame + FRAME.next))]);
      globals = word(context + CONTEXT.globals);
      frame += size & ~7;
    }
    // A generator's frame is on the heap; only a change of globals betrays it.
    if (calls.length && globals !== word(thread + THREAD.globals)) calls.push(['', '(a generator)', 0]);
    return { calls, stackBytes: top - start };
  }
}

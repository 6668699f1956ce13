// The emulator's process: one JSON request a line on stdin, one JSON reply a line on stdout.
//
// Usage: node main.mjs PATH_OF_RP2040JS

import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

import { trapFlashCalls } from './flash.mjs';
import { flash, rom } from './memory.mjs';
import { Pico } from './pico.mjs';
import { Profiler } from './profiler.mjs';

const rp2040js = await import(pathToFileURL(join(process.argv[2], 'dist/esm/index.js')));
const profiler = new Profiler();
let pico = null;
let events = [];

const REQUESTS = {
  start(request) {
    rom.set(Buffer.from(request.rom, 'base64'));
    flash.set(Buffer.from(request.flash, 'base64'));
    trapFlashCalls();
    pico = new Pico(rp2040js, request.wiring, (event) => events.push(event));
  },
  run({ ms, sampleEveryMs }) {
    const end = pico.nanos + ms * 1e6;
    while (sampleEveryMs && pico.nanos + sampleEveryMs * 1e6 < end) {
      pico.runUntil(pico.nanos + sampleEveryMs * 1e6);
      pico.report({ kind: 'sample', ...profiler.sample() });
    }
    pico.runUntil(end);
  },
  ground: ({ pin, held }) => pico.pins.ground(pin, held),
  throwSwitch: ({ pin, closed }) => pico.pins.throwSwitch(pin, closed, () => pico.random()),
  holdGamepad: ({ pins, stick }) => pico.gamepad.hold(pins, stick),
  plugGamepad: ({ plugged }) => pico.gamepad.plug(plugged),
  type: ({ text }) => Buffer.from(text).forEach((byte) => pico.console.sendSerialByte(byte)),
  read: ({ offset, count }) => Buffer.from(flash.subarray(offset, offset + count)).toString('base64'),
  sample: () => profiler.sample(),
  paintStack: () => profiler.paintStack(),
  deepestStack: () => profiler.deepestStack(),
  countNames: () => profiler.countNames(),
  cutPower: () => pico.powerOn(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  let reply;
  try {
    reply = { result: REQUESTS[request.do](request), ms: pico.nanos / 1e6, events };
  } catch (error) {
    reply = { error: error.message };
  }
  process.stdout.write(`${JSON.stringify(reply)}\n`);
  events = [];
}

// 32-bit MicroPython with a drive on it. Reads a line of JSON, a Python expression; prints its value.
//
// Usage: node runtime.mjs PACKAGE_FOLDER DRIVE_FOLDER STACK_BYTES

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const [runtime, drive, stackBytes] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(join(runtime, 'micropython.mjs')));
const python = await loadMicroPython({ pystack: stackBytes / 4 });

function copy(from, to) {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const source = join(from, entry.name), target = `${to}/${entry.name}`;
    if (entry.isDirectory()) {
      python.FS.mkdirTree(target);
      copy(source, target);
    } else python.FS.writeFile(target, readFileSync(source));
  }
}

copy(drive, '');
for await (const line of createInterface({ input: process.stdin })) {
  try {
    python.runPython(`from small_board import *\nanswer = repr((${JSON.parse(line)}))`);
    console.log(JSON.stringify({ answer: python.globals.get('answer') }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}

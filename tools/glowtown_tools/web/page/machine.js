// MicroPython with the game's files, and a way to carry its whole memory over a reload.
//
// The memory, about 0.5 MB without its blank parts, waits in the tab's session storage. It is used
// only with the same site, address and save. Otherwise the address and the save bring back the game,
// but not a menu over it, the cursor or a Rush in progress.

const HEAP_BYTES = 2 << 20;
const BLOCK_BYTES = 256;
const ASLEEP = `glowtown.memory ${location.pathname}`;

export class Machine {
  #memory;
  #allocate;
  #call;
  #version;

  async load() {
    const [{ loadMicroPython }, drive] = await Promise.all([import("./micropython.js"), download("drive.bin")]);
    const python = await this.#noteMemory(() => loadMicroPython({ heapsize: HEAP_BYTES }));
    this.#allocate = python._module._malloc;
    unpack(drive, python.FS);
    this.#version = python.FS.readFile("/version", { encoding: "utf8" });
    // Taken with no await since the load, so that its handle has the same number in every visit.
    this.#call = python.pyimport("glowtown_tools.web.device.bridge").call;
  }

  /** Calls a method of the shell. Returns what Python asks of the page, as [name, arguments]. */
  call(...request) {
    return JSON.parse(this.#call(JSON.stringify(request)));
  }

  /** Puts the memory in the tab's storage, without its blank blocks. `label` says what it is of. */
  sleep(label) {
    const { buffer } = this.#memory;
    const words = new Uint32Array(buffer);
    const [starts, blocks] = [[], []];
    for (let at = 0; at < words.length; at++) {
      if (!words[at]) continue;
      const start = at * 4 - ((at * 4) % BLOCK_BYTES);
      starts.push(start);
      blocks.push(String.fromCharCode.apply(null, new Uint8Array(buffer, start, BLOCK_BYTES)));
      at = (start + BLOCK_BYTES) / 4 - 1;
    }
    const head = JSON.stringify({ version: this.#version, label, length: buffer.byteLength, starts });
    try {
      sessionStorage.removeItem(ASLEEP);
      sessionStorage.setItem(ASLEEP, `${head}\n${blocks.join("")}`);
    } catch {
      // The address and the save still bring back the game, though not the screen.
    }
  }

  /** Brings back the memory that was put away under this very label, and says whether it did. */
  wake(label) {
    const { head, bytes } = takeSleeper();
    const isWhole = bytes?.length === head?.starts?.length * BLOCK_BYTES;
    if (!isWhole || head.version !== this.#version || head.label !== label) return false;
    // The runtime has to grow its memory itself, or its own views of it would be left empty.
    while (this.#memory.buffer.byteLength < head.length) {
      if (!this.#allocate(HEAP_BYTES)) return false;
    }
    const memory = new Uint8Array(this.#memory.buffer).fill(0);
    head.starts.forEach((start, block) => {
      for (let at = 0; at < BLOCK_BYTES; at++) memory[start + at] = bytes.charCodeAt(block * BLOCK_BYTES + at);
    });
    return true;
  }

  /** The runtime does not give out its memory, so it is noted as the module is made. */
  async #noteMemory(load) {
    const { instantiate, instantiateStreaming } = WebAssembly;
    const noting = (make) => async (...parts) => {
      const made = await make(...parts);
      this.#memory = made.instance.exports.memory;
      return made;
    };
    Object.assign(WebAssembly, { instantiate: noting(instantiate), instantiateStreaming: noting(instantiateStreaming) });
    // If its own download fails, the runtime leaves a rejection unhandled and never answers.
    let giveUp;
    const failure = new Promise((_, reject) => (giveUp = (event) => reject(event.reason)));
    addEventListener("unhandledrejection", giveUp);
    try {
      return await Promise.race([load(), failure]);
    } finally {
      removeEventListener("unhandledrejection", giveUp);
      Object.assign(WebAssembly, { instantiate, instantiateStreaming });
    }
  }
}

/** It is taken out as it is read, so that a fault in it cannot outlast one more reload. */
function takeSleeper() {
  try {
    const kept = sessionStorage.getItem(ASLEEP);
    sessionStorage.removeItem(ASLEEP);
    const end = kept.indexOf("\n");
    return { head: JSON.parse(kept.slice(0, end)), bytes: kept.slice(end + 1) };
  } catch {
    return {};
  }
}

/** drive.bin is a line of JSON that lists names and lengths, then the files end to end. */
function unpack(drive, files) {
  let at = drive.indexOf(10) + 1;
  for (const [name, length] of JSON.parse(new TextDecoder().decode(drive.subarray(0, at)))) {
    files.mkdirTree(`/${name}`.replace(/[^/]*$/, ""));
    files.writeFile(`/${name}`, drive.subarray(at, (at += length)));
  }
}

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

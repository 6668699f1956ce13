// Starts MicroPython on the game's own files, and joins it to the page. No rule lives here.

import { loadMicroPython } from "./micropython.js";
import { Controls } from "./controls.js";
import { Display } from "./display.js";
import { Grid } from "./grid.js";
import { tone } from "./sound.js";
import { preferredLanguage, text, translate } from "./words.js";

const SAVE = "glowtown.nvm";
const SIZE = "glowtown.size";
const BRIGHTEST = 64; // the shell's highest gain
const LONGEST_FRAME_MS = 100; // a tab that was hidden does not rush to catch up
const HEAP_BYTES = 4 << 20;

const device = document.getElementById("device");
const sizes = [...document.querySelectorAll("#sizes input")];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const grid = new Grid();
const display = new Display();
const unsaved = new Map(); // stands in for storage that the browser refuses
let browser, shell;

// What browser.py calls.
const page = {
  reset(size, columns) {
    grid.reset(size, BRIGHTEST);
    display.reset(columns);
  },
  light: (hex) => grid.show(bytesOf(hex)),
  write: (rows) => display.write(JSON.parse(rows)),
  sheet: (name, width, height, hex) => display.learn(name, width, height, bytesOf(hex)),
  picture: (blocks) => display.picture(JSON.parse(blocks)),
  draw: (hex) => display.draw(bytesOf(hex)),
  speak: (...parts) => display.speak(parts),
  recall: () => recall(SAVE) ?? "",
  keep: (hex) => keep(SAVE, hex),
  tone,
  translate,
};

function bytesOf(hex) {
  const bytes = new Uint8Array(hex.length / 2);
  return bytes.map((_, at) => parseInt(hex.slice(2 * at, 2 * at + 2), 16));
}

function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

function keep(name, value) {
  try {
    localStorage.setItem(name, value);
    unsaved.delete(name);
  } catch {
    if (!unsaved.size) notify(text("noStorage"));
    unsaved.set(name, value);
  }
}

function notify(message) {
  document.getElementById("notice").textContent = message;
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

function powerOn() {
  tone(0, 0);
  const size = Number(sizes.find((choice) => choice.checked).value);
  shell = browser.start(page, size, preferredLanguage(), calm.matches);
}

/** A grid's size is fixed at power-on, so power on again and go back to the game. */
function restart() {
  const game = shell.park();
  powerOn();
  if (game) shell.take_up(game);
}

function followLink() {
  const code = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  if (code) openCode(code);
}

function openCode(code) {
  notify(shell.open_code(code) ? "" : text("badCode", code.slice(0, 80)));
}

function listen() {
  addEventListener("hashchange", followLink);
  document.getElementById("notice").addEventListener("click", () => notify(""));
  calm.addEventListener("change", restart);
  // Another tab has saved: start from that, so that neither tab undoes the other's progress.
  addEventListener("storage", (event) => [SAVE, null].includes(event.key) && powerOn());
  addEventListener("pagehide", () => shell.save());
  document.addEventListener("visibilitychange", () => {
    shell.save();
    tone(0, 0);
  });
  for (const choice of sizes) {
    choice.addEventListener("change", () => {
      keep(SIZE, choice.value);
      restart();
    });
    choice.parentElement.addEventListener("click", (event) => {
      // After a click, though not after Tab and an arrow key, the arrows belong to the game.
      if (event.detail) setTimeout(() => device.focus({ preventScroll: true }));
    });
  }
  document.getElementById("open-code").addEventListener("submit", (event) => {
    event.preventDefault();
    openCode(document.getElementById("code").value);
    device.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

function run() {
  const controls = new Controls((name, pressed) => {
    if (pressed) notify("");
    shell.button(name, pressed);
  });
  let clock = Math.floor(performance.now());
  const frame = (now) => {
    controls.poll();
    shell.step(Math.max(0, Math.min(Math.floor(now) - clock, LONGEST_FRAME_MS)));
    clock = Math.floor(now);
    requestAnimationFrame(frame);
  };
  frame(clock);
}

function fail(error) {
  notify(text("failed", String(error?.message ?? error).trim().split("\n").pop()));
}

document.getElementById("waiting").remove();
translate(preferredLanguage());
addEventListener("error", (event) => fail(event.error));
(sizes.find((choice) => choice.value === recall(SIZE)) ?? sizes[1]).checked = true;

const loading = [loadMicroPython({ heapsize: HEAP_BYTES }), download("drive.bin")];
const [python, drive] = await Promise.all(loading);
unpack(drive, python.FS);
browser = python.pyimport("browser");
powerOn();
followLink();
listen();
run();
performance.mark("playable");

// Joins the game, which runs in MicroPython, to the page. No rule lives here.

import { Controls } from "./controls.js";
import { Display } from "./display.js";
import { Grid } from "./grid.js";
import { Machine } from "./machine.js";
import { learnSheet, paintPicture, paintSketch } from "./picture.js";
import { tone } from "./sound.js";
import { preferredLanguage, text, translate } from "./words.js";

const SAVE = "glowtown.nvm";
const SIZE = "glowtown.size";
const CLEAREST_SIZE = "32";
const BRIGHTEST = 64; // the shell's highest gain
const LONGEST_FRAME_MS = 100; // a tab that was hidden does not rush to catch up
const LONGEST_QUOTE = 80;
const PATIENCE_MS = 15000; // after which a download may be stuck

const byId = (id) => document.getElementById(id);
const device = byId("device");
const sizes = [...document.querySelectorAll("#sizes input")];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const machine = new Machine();
const grid = new Grid();
const display = new Display(act);
const unsaved = new Map(); // stands in for storage that the browser refuses
let hasFailed = false;
let known; // the save as this tab last saw it
let game = ""; // the one whose menu or play is open

// What browser.py calls.
const page = {
  reset(size) {
    grid.reset(size, BRIGHTEST);
    for (const choice of sizes) choice.checked = Number(choice.value) === size;
  },
  light: (hex) => grid.show(bytesOf(hex)),
  caption(caption) {
    display.show(caption);
    grid.number(caption.numbers);
    game = caption.game;
    document.title = caption.address ? `${caption.title} · Glowtown` : "Glowtown";
    showAddress(caption.address);
  },
  sheet: (name, width, height, hex) => learnSheet(name, width, height, bytesOf(hex)),
  picture(map, tray) {
    paintPicture(byId("map"), map);
    paintPicture(byId("tray"), tray);
  },
  draw(hex) {
    paintSketch(byId("map"), bytesOf(hex));
    byId("tray").hidden = true;
  },
  followed: (isKnown, link) => notify(isKnown ? "" : text("badCode", link.slice(0, LONGEST_QUOTE))),
  keep: (hex) => keep(SAVE, (known = hex)),
  tone,
  translate,
};

function send(...request) {
  if (hasFailed) return;
  try {
    for (const [name, values] of machine.call(...request)) page[name](...values);
  } catch (error) {
    showAddress(""); // or a reload might walk straight into the same fault
    fail("failed", error);
    throw error;
  }
}

/** Something that the visitor has done. Its answer shows at once. */
function act(...request) {
  notify("");
  send(...request);
  send("step", 0);
}

function bytesOf(hex) {
  const digit = (at) => (hex.charCodeAt(at) & 15) + (hex.charCodeAt(at) >> 6) * 9;
  return new Uint8Array(hex.length / 2).map((_, at) => digit(2 * at) * 16 + digit(2 * at + 1));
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
  byId("notice").textContent = message;
}

function fail(words, error) {
  hasFailed = true;
  tone(0, 0);
  const cause = String(error?.message ?? error).trim().split("\n").pop();
  display.show({ title: text(words), status: text(`${words}Advice`), prompt: cause.slice(0, LONGEST_QUOTE) });
  for (const picture of ["map", "tray"]) byId(picture).hidden = true;
  device.classList.add("failed");
  byId("retry").hidden = false;
}

function linkInAddress() {
  return new URLSearchParams(`link=${location.hash.slice(1).replaceAll("&", "%26")}`).get("link");
}

function showAddress(address = "") {
  if (address === location.hash.slice(1)) return;
  try {
    history.replaceState(null, "", address ? `#${address}` : location.pathname + location.search);
  } catch {
    // Safari limits how often the address may change. The next caption puts it right.
  }
}

function preferences() {
  return [navigator.languages.join(), calm.matches];
}

function powerOn(link) {
  tone(0, 0);
  const size = Number(sizes.find((choice) => choice.checked).value);
  known = recall(SAVE);
  send("start", known ?? "", size, ...preferences());
  if (link) send("follow", link);
}

/** A tab's memory is good only for the address and the save that it had. */
function label() {
  return `${location.hash} ${known}`;
}

async function share() {
  // Such an address names a game in this browser's save, which a friend does not have.
  const url = location.href.replace(/(#\w+)\/continue$/, "$1");
  const caveat = url === location.href ? "" : text("staysHere");
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      notify(caveat);
      await navigator.share({ title: document.title, url });
    } else {
      await navigator.clipboard.writeText(url);
      notify(`${text("copied")} ${caveat}`.trim());
    }
  } catch (error) {
    if (error.name !== "AbortError") notify(`${caveat} ${text("copyThis", url)}`.trim());
  }
}

function listenToBrowser(controls) {
  const putAway = () => {
    controls.letGo();
    send("save");
    tone(0, 0);
    if (!hasFailed) machine.sleep(label());
  };
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", () => document.hidden && putAway());
  addEventListener("hashchange", () => act("follow", linkInAddress()));
  calm.addEventListener("change", () => send("prefer", ...preferences()));
  // Another tab has saved. A menu saves nothing, so neither tab undoes the other's progress.
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => recall(SAVE) !== known && powerOn(game));
}

function listenToPage() {
  const focusDevice = () => device.focus({ preventScroll: true });
  byId("notice").onclick = () => getSelection().isCollapsed && notify("");
  byId("share").onclick = share;
  byId("help").onclick = () => act("guide", byId("guide").hidden);
  byId("play").onclick = () => act("guide", false);
  byId("learn").onclick = () => {
    history.pushState(null, "", location.href); // so that Back returns to the puzzle
    act("learn");
  };
  // After a click, though not after Tab, the keys belong to the game.
  device.addEventListener("click", (event) => event.detail && setTimeout(focusDevice));
  device.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusDevice();
  });
  for (const choice of sizes) {
    choice.onchange = () => {
      keep(SIZE, choice.value);
      act("resize", Number(choice.value));
    };
  }
  byId("open-code").onsubmit = (event) => {
    event.preventDefault();
    act("follow", byId("code").value);
    if (byId("notice").textContent) return; // the keys stay with the field, to mend the slip
    byId("code").value = "";
    focusDevice();
    scrollTo(0, 0);
  };
}

function run(controls) {
  let clock = Math.floor(performance.now());
  const frame = (now) => {
    controls.poll();
    send("step", Math.max(0, Math.min(Math.floor(now) - clock, LONGEST_FRAME_MS)));
    clock = Math.floor(now);
    requestAnimationFrame(frame);
  };
  frame(clock);
}

translate(preferredLanguage());
byId("title").removeAttribute("data-text");
byId("status").textContent = text("downloading");
const keptSize = sizes.find((choice) => choice.value === recall(SIZE));
(keptSize ?? sizes.find((choice) => choice.value === CLEAREST_SIZE)).checked = true;
byId("retry").onclick = () => location.reload();
const impatience = setTimeout(() => (byId("retry").hidden = false), PATIENCE_MS);
try {
  await machine.load();
} catch (error) {
  fail("notLoaded", error);
  throw error;
} finally {
  clearTimeout(impatience);
}
byId("retry").hidden = true;
known = recall(SAVE);
if (machine.wake(label())) send("wake", ...preferences());
else powerOn(linkInAddress());
const controls = new Controls(
  (name, pressed) => (pressed ? act : send)("button", name, pressed),
  (event) => act("tap", ...grid.touch(event)),
);
listenToBrowser(controls);
listenToPage();
run(controls);
device.classList.remove("loading");
performance.mark("playable"); // its startTime is the time from navigation to playable

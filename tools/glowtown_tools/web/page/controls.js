// Keyboard, pointer and gamepad, merged into presses and releases of the seven buttons.

const BY_KEY = {
  arrowup: "up", arrowright: "right", arrowdown: "down", arrowleft: "left",
  enter: "a", " ": "a", a: "a", z: "a",
  backspace: "b", b: "b", x: "b",
  escape: "menu", m: "menu",
};
// Button numbers of the Gamepad API's standard layout.
const BY_GAMEPAD = { 0: "a", 1: "b", 8: "menu", 9: "menu", 12: "up", 13: "down", 14: "left", 15: "right" };
const STICK_TRAVEL = 0.6;
const SWIPES_ACROSS = 7; // so that the cursor about keeps up with the finger on a 6x6 board

export class Controls {
  #holders = new Map(); // which button each key, finger or gamepad control holds down
  #report;

  /** Calls `report(name, pressed)` whenever a button changes, and `tap(event)` for the grid. */
  constructor(report, tap) {
    this.#report = report;
    this.#listenToKeys();
    this.#listenToGrid(document.getElementById("grid"), tap);
    for (const button of document.querySelectorAll("[data-key]")) this.#listenToButton(button);
    addEventListener("blur", () => this.letGo());
  }

  letGo() {
    for (const holder of [...this.#holders.keys()]) this.#hold(holder);
  }

  /** Gamepads send no events, so this is called on every frame. */
  poll() {
    const held = new Set();
    for (const pad of navigator.getGamepads?.() ?? []) {
      pad?.buttons.forEach((button, number) => button.pressed && held.add(BY_GAMEPAD[number]));
      const [x, y] = pad?.axes ?? [];
      if (Math.max(Math.abs(x), Math.abs(y)) > STICK_TRAVEL) held.add(direction(x, y));
    }
    for (const name of Object.values(BY_GAMEPAD)) {
      this.#hold(`gamepad ${name}`, held.has(name) ? name : undefined);
    }
  }

  /** Records that `holder` now holds the button `name`, or none. */
  #hold(holder, name) {
    const changed = name ?? this.#holders.get(holder);
    const isDown = () => [...this.#holders.values()].includes(changed);
    const wasDown = isDown();
    if (name) this.#holders.set(holder, name);
    else this.#holders.delete(holder);
    if (isDown() === wasDown) return;
    document.querySelector(`[data-key="${changed}"]`).classList.toggle("held", !wasDown);
    this.#report(changed, !wasDown);
  }

  #tap(name) {
    this.#hold("tap", name);
    this.#hold("tap");
  }

  #listenToKeys() {
    addEventListener("keydown", (event) => {
      const name = BY_KEY[event.key?.toLowerCase()];
      const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
      const forPage = event.target.closest("input, form, a");
      const forButton = event.target.closest("button") && ["Enter", " "].includes(event.key);
      if (!name || forBrowser || forPage || forButton) return;
      event.preventDefault();
      if (!event.repeat) this.#hold(event.code, name);
    });
    addEventListener("keyup", (event) => this.#hold(event.code));
  }

  #listenToButton(button) {
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      this.#hold(event.pointerId, button.dataset.key);
    });
    button.addEventListener("lostpointercapture", (event) => this.#hold(event.pointerId));
    // A screen reader, or Enter on a focused button, clicks with no pointer.
    button.addEventListener("click", (event) => {
      if (!event.detail && !event.pointerType) this.#tap(button.dataset.key);
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #listenToGrid(grid, tap) {
    let finger = null;
    grid.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      grid.setPointerCapture(event.pointerId);
      finger = { id: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
    });
    grid.addEventListener("pointermove", (event) => {
      if (finger?.id !== event.pointerId) return;
      const [x, y] = [event.clientX - finger.x, event.clientY - finger.y];
      if (Math.hypot(x, y) < grid.clientWidth / SWIPES_ACROSS * (finger.moved ? 1 : 0.7)) return;
      finger = { ...finger, x: event.clientX, y: event.clientY, moved: true };
      this.#tap(direction(x, y));
    });
    grid.addEventListener("pointerup", (event) => {
      if (finger?.id === event.pointerId && !finger.moved) tap(event);
    });
    grid.addEventListener("lostpointercapture", () => (finger = null));
  }
}

function direction(x, y) {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

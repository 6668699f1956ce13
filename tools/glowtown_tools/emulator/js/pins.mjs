// The voltage on each GPIO pin, from what the chip drives and what is wired outside it.

const BOUNCE_NANOS = 5e6, SHORTEST_TOUCH_NANOS = 0.1e6, LONGEST_TOUCH_NANOS = 1.5e6;

export class Pins {
  /** `grounded` is the set of pins that something outside holds low; it outlives a reset. */
  constructor(chip, states, grounded) {
    this.chip = chip;
    this.states = states;
    this.grounded = grounded;
    this.pulledUp = new Set();
    this.rebounding = new Set(); // switches that are, for an instant, back as they were
    this.bounces = new Map();
    this.listeners = chip.gpio.map(() => []);
    for (const pin of chip.gpio) pin.addListener(() => this.settle(pin.index));
  }

  level(index) {
    const { High, Low, InputPullUp } = this.states;
    const state = this.chip.gpio[index].value;
    if (state === Low || this.grounded.has(index) !== this.rebounding.has(index)) return false;
    return state === High || state === InputPullUp || this.pulledUp.has(index);
  }

  ground(index, held) {
    if (held) this.grounded.add(index);
    else this.grounded.delete(index);
    this.settle(index);
  }

  /** Close or open a switch, which chatters for 5 ms. `random()` gives 0 to 1. */
  throwSwitch(index, closed, random) {
    if (closed === this.grounded.has(index)) return;
    const { clock } = this.chip, end = clock.nanos + BOUNCE_NANOS;
    const touchNanos = () => SHORTEST_TOUCH_NANOS + random() * (LONGEST_TOUCH_NANOS - SHORTEST_TOUCH_NANOS);
    const bounce = clock.createAlarm(() => {
      const left = Math.round(end - clock.nanos);
      if (!this.rebounding.delete(index) && left > 0) this.rebounding.add(index);
      if (left > 0) bounce.schedule(Math.min(touchNanos(), left));
      this.settle(index);
    });
    this.bounces.get(index)?.cancel();
    this.bounces.set(index, bounce);
    this.rebounding.delete(index);
    this.ground(index, closed);
    bounce.schedule(touchNanos());
  }

  pullUp(index) {
    this.pulledUp.add(index);
    this.settle(index);
  }

  onChange(index, listener) {
    this.listeners[index].push(listener);
  }

  settle(index) {
    const pin = this.chip.gpio[index], high = this.level(index);
    if (high === pin.rawInputValue) return;
    pin.setInputValue(high);
    for (const listener of this.listeners[index]) listener(high);
  }
}

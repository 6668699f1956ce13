// The voltage on each GPIO pin, from what the chip drives and what is wired outside it.

export class Pins {
  /** `grounded` is the set of pins that something outside holds low; it outlives a reset. */
  constructor(chip, states, grounded) {
    this.chip = chip;
    this.states = states;
    this.grounded = grounded;
    this.pulledUp = new Set();
    this.listeners = chip.gpio.map(() => []);
    for (const pin of chip.gpio) pin.addListener(() => this.settle(pin.index));
  }

  level(index) {
    const { High, Low, InputPullUp } = this.states;
    const state = this.chip.gpio[index].value;
    if (state === Low || this.grounded.has(index)) return false;
    return state === High || state === InputPullUp || this.pulledUp.has(index);
  }

  ground(index, held) {
    if (held) this.grounded.add(index);
    else this.grounded.delete(index);
    this.settle(index);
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

// Adafruit's Mini I2C Gamepad (5743), as the seesaw firmware on its ATtiny816 behaves.
// Unlike simulator/gamepad.py, this one has time: contacts bounce, and the chip is slow.

const GPIO = 0x01, ADC = 0x09;
const DIRCLR = 0x03, BULK = 0x04, INTENSET = 0x08, INTFLAG = 0x0a, PULLENSET = 0x0b, PULLENCLR = 0x0c;
const STICK_X = 0x07 + 14, STICK_Y = 0x07 + 15;
const SCAN_NANOS = 3e6; // how often its main loop looks for changed pins
const HANDLER_NANOS = 0.3e6; // after a write, it holds the clock for this long if it is called
const BOUNCE_NANOS = 5e6;

/** It outlives a reset of the Pico. `now()` is in nanoseconds, and `random()` gives 0 to 1. */
export class Gamepad {
  constructor(now, random) {
    this.now = now;
    this.random = random;
    this.pressed = this.bouncing = this.settlesAt = 0;
    this.stick = [512, 512];
    this.plug(true);
  }

  plug(plugged) {
    this.plugged = plugged;
    this.pulledUp = this.watched = this.flags = this.seen = this.busyUntil = 0;
    this.scannedAt = this.now();
    this.register = [0, 0];
    this.sample = [];
  }

  hold(pins, stick) {
    this.catchUp();
    if (pins !== this.pressed) {
      this.bouncing = pins ^ this.pressed;
      this.settlesAt = this.now() + BOUNCE_NANOS;
    }
    this.pressed = pins;
    this.stick = stick;
  }

  /** A pin with no pull-up floats. Here it reads as pressed, which is the worst case. */
  levels(nanos) {
    const rebounds = nanos < this.settlesAt && this.random() < 0.5 ? this.bouncing : 0;
    return this.pulledUp & ~(this.pressed ^ rebounds);
  }

  catchUp() {
    while (this.scannedAt + SCAN_NANOS <= this.now()) {
      this.scannedAt += SCAN_NANOS;
      const levels = this.levels(this.scannedAt) & this.watched;
      this.flags |= levels ^ this.seen;
      this.seen = levels;
    }
  }

  stretchNanos() {
    return Math.max(0, this.busyUntil - this.now());
  }

  /** A value is sampled when its register is named, not when it is read. */
  write(message) {
    this.catchUp();
    this.busyUntil = this.now() + HANDLER_NANOS;
    const [base, action] = (this.register = message);
    const pins = Buffer.concat([message], 6).readInt32BE(2);
    if (base === ADC) this.sample = bigEndian({ [STICK_X]: this.stick[0], [STICK_Y]: this.stick[1] }[action], 2);
    if (base !== GPIO) return;
    if (action === BULK) this.sample = bigEndian(this.levels(this.now()), 4);
    if (action === PULLENSET) this.pulledUp |= pins;
    if (action === DIRCLR || action === PULLENCLR) this.pulledUp &= ~pins;
    if (action === INTENSET) this.watched |= pins;
  }

  read() {
    this.catchUp();
    const [base, action] = this.register;
    const reply = base === GPIO && action === INTFLAG ? bigEndian(this.flags, 4) : [...this.sample];
    if (base === GPIO && (action === BULK || action === INTFLAG)) this.flags = 0;
    return reply;
  }
}

const bigEndian = (value, count) => Array.from({ length: count }, (_, at) => (value >>> (8 * (count - 1 - at))) & 0xff);

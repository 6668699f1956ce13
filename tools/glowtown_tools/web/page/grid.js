// Draws the LEDs: a lens for each, under a blurred copy that gives the glow.

const UNLIT = [15, 17, 26];
const LENS = 0.4; // radius, as a share of the distance between LEDs
const HEAT = 0.45; // how far towards white the centre of the brightest LED goes

export class Grid {
  #frame = document.getElementById("grid");
  #leds = document.getElementById("leds");
  #bloom = document.getElementById("bloom");
  #numbers = document.getElementById("numbers");
  #size = 0;
  #pitch = 0;
  #lenses = new Map();
  #light = new Uint8Array();
  #painted = [];
  #glow;
  #levels = [];

  constructor() {
    new ResizeObserver(() => this.#paint()).observe(this.#frame);
  }

  /** `brightest` is the highest value that a channel can take. */
  reset(size, brightest) {
    this.#size = this.#bloom.width = this.#bloom.height = size;
    this.#pitch = 0;
    this.#glow = new ImageData(size, size);
    this.#frame.style.setProperty("--size", size);
    this.#light = new Uint8Array(size * size * 3);
    // An LED's value is linear light, and a screen's is not.
    const level = (_, value) => Math.round(255 * Math.min(1, value / brightest) ** (1 / 2.2));
    this.#levels = Array.from({ length: 256 }, level);
  }

  /** Red, green and blue bytes for each LED, row by row. */
  show(light) {
    this.#light = light;
    this.#paint();
  }

  /** Writes the numbers from `first` to `last` on tiles that lie `side` to a row, or none. */
  number({ side = 1, first = 1, last = 0 } = {}) {
    const tile = (_, at) => Object.assign(document.createElement("span"), { textContent: first + at });
    this.#numbers.style.setProperty("--side", side);
    this.#numbers.style.setProperty("--gutter", side < this.#size ? 1 : 0);
    this.#numbers.replaceChildren(...Array.from({ length: last - first + 1 }, tile));
  }

  /** Where a pointer is, from 0 to 1 across and down the LEDs. A ring spreads from there. */
  touch({ clientX, clientY }) {
    const [frame, leds] = [this.#frame, this.#leds].map((element) => element.getBoundingClientRect());
    const ring = Object.assign(document.createElement("span"), { className: "ripple" });
    Object.assign(ring.style, { left: `${clientX - frame.left}px`, top: `${clientY - frame.top}px` });
    this.#frame.querySelector(".ripple")?.remove();
    this.#frame.append(ring);
    return [(clientX - leds.left) / leds.width, (clientY - leds.top) / leds.height];
  }

  #paint() {
    const size = this.#size;
    if (!size) return;
    const pitch = Math.ceil((this.#leds.clientWidth * Math.min(devicePixelRatio, 2)) / size);
    if (!pitch) return;
    if (this.#pitch !== pitch) {
      this.#leds.width = this.#leds.height = pitch * size;
      this.#pitch = pitch;
      this.#lenses.clear();
      this.#painted = [];
    }
    const pen = this.#leds.getContext("2d");
    for (let led = 0; led < size * size; led++) {
      const light = this.#light;
      const colour = (light[led * 3] << 16) | (light[led * 3 + 1] << 8) | light[led * 3 + 2];
      if (colour === this.#painted[led]) continue;
      this.#painted[led] = colour;
      const rgb = [0, 1, 2].map((channel) => this.#levels[light[led * 3 + channel]]);
      this.#glow.data.set([...rgb, 255], led * 4);
      const [x, y] = [(led % size) * pitch, Math.floor(led / size) * pitch];
      pen.clearRect(x, y, pitch, pitch);
      pen.drawImage(this.#lens(rgb, pitch), x, y);
    }
    this.#bloom.getContext("2d").putImageData(this.#glow, 0, 0);
  }

  /** One LED, whose centre whitens as it brightens. Few colours occur, so each is drawn once. */
  #lens(rgb, pitch) {
    const name = String(rgb);
    if (!this.#lenses.has(name)) {
      const pen = Object.assign(document.createElement("canvas"), { width: pitch, height: pitch })
        .getContext("2d");
      const middle = pitch / 2;
      const heat = HEAT * (Math.max(...rgb) / 255) ** 2;
      const rim = rgb.map((value, channel) => value + UNLIT[channel] * (1 - value / 255));
      pen.fillStyle = pen.createRadialGradient(middle, middle, 0, middle, middle, pitch * LENS);
      pen.fillStyle.addColorStop(0, `rgb(${rim.map((value) => value + (255 - value) * heat)})`);
      pen.fillStyle.addColorStop(0.8, `rgb(${rim})`);
      pen.arc(middle, middle, pitch * LENS, 0, 2 * Math.PI);
      pen.fill();
      this.#lenses.set(name, pen.canvas);
    }
    return this.#lenses.get(name);
  }
}

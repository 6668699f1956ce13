// Draws the LEDs: a lens for each, under a blurred copy that gives the glow.

const UNLIT = "#12141f";
const LENS = 0.4; // radius, as a share of the distance between LEDs

export class Grid {
  #frame = document.getElementById("grid");
  #leds = document.getElementById("leds");
  #bloom = document.getElementById("bloom");
  #size = 0;
  #light = new Uint8Array();
  #levels = [];

  constructor() {
    new ResizeObserver(() => this.#paint()).observe(this.#frame);
  }

  /** `brightest` is the highest value that a channel can take. */
  reset(size, brightest) {
    this.#size = this.#bloom.width = this.#bloom.height = size;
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

  #paint() {
    const size = this.#size;
    if (!size) return;
    const pitch = Math.ceil((this.#leds.clientWidth * Math.min(devicePixelRatio, 2)) / size);
    if (this.#leds.width !== pitch * size || this.#leds.height !== pitch * size) {
      this.#leds.width = this.#leds.height = pitch * size;
    }
    const pen = this.#leds.getContext("2d");
    const glow = new ImageData(size, size);
    const lenses = new Map(); // one path for each colour: far fewer fills than LEDs
    for (let led = 0; led < size * size; led++) {
      const rgb = Array.from(this.#light.subarray(led * 3, led * 3 + 3), (v) => this.#levels[v]);
      glow.data.set([...rgb, 255], led * 4);
      const colour = rgb.some(Boolean) ? `rgb(${rgb})` : UNLIT;
      if (!lenses.has(colour)) lenses.set(colour, new Path2D());
      const x = ((led % size) + 0.5) * pitch;
      const y = (Math.floor(led / size) + 0.5) * pitch;
      lenses.get(colour).moveTo(x + pitch * LENS, y);
      lenses.get(colour).arc(x, y, pitch * LENS, 0, 2 * Math.PI);
    }
    pen.clearRect(0, 0, pitch * size, pitch * size);
    for (const [colour, path] of lenses) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
    this.#bloom.getContext("2d").putImageData(glow, 0, 0);
  }
}

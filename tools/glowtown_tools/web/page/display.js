// The small display. Its text is only ever set as text, whatever a pack calls its puzzles.

const SKETCH_INK = [191, 233, 255];
const DETAIL = 6; // canvas pixels to a picture's dot, so that its labels are sharp
const BASELINE = 8;

const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export class Display {
  #glass = document.getElementById("display");
  #rows = document.getElementById("rows");
  #sketch = document.getElementById("sketch");
  #spoken = document.getElementById("spoken");
  #sheets = new Map();

  reset(columns) {
    this.#rows.style.setProperty("--columns", columns);
    this.write([]);
    this.draw([]);
  }

  write(rows) {
    const lines = rows.map(([text, isTitle]) => {
      const line = document.createElement("div");
      line.textContent = text;
      line.classList.toggle("title", isTitle);
      return line;
    });
    this.#rows.replaceChildren(...lines);
  }

  /** A sheet's tiles lie side by side, a byte a dot: 0 is clear, and n is the nth colour. */
  learn(name, width, height, dots) {
    this.#sheets.set(name, { width, height, dots });
  }

  picture({ left, top, width, height, scale, isAbove, columns, blocks }) {
    this.#glass.className = isAbove ? "pictured above" : "pictured";
    this.#glass.style.setProperty("--picture-width", width * scale);
    this.#glass.style.setProperty("--beside", columns);
    Object.assign(this.#sketch, { hidden: false, width: width * DETAIL, height: height * DETAIL });
    const pen = this.#sketch.getContext("2d");
    pen.scale(DETAIL, DETAIL);
    pen.translate(-left, -top);
    pen.font = `10px ${getComputedStyle(this.#rows).fontFamily}`;
    for (const block of blocks) {
      if (block.sheet) {
        this.#layTiles(pen, block);
        continue;
      }
      pen.fillStyle = css(block.colour);
      if (block.text) pen.fillText(block.text, block.x, block.y + BASELINE, block.width);
      else pen.fillRect(block.x, block.y, block.width, block.height);
    }
  }

  #layTiles(pen, { sheet, x, y, columns, cells, colours }) {
    const { width, height, dots } = this.#sheets.get(sheet);
    const styles = colours.map(css);
    cells.forEach((tile, place) => {
      const [left, top] = [x + (place % columns) * width, y + Math.floor(place / columns) * height];
      for (let down = 0; down < height; down++) {
        for (let across = 0; across < width; across++) {
          const dot = dots[(down * dots.length) / height + tile * width + across];
          if (!dot) continue;
          pen.fillStyle = styles[dot - 1];
          pen.fillRect(left + across, top + down, 1, 1);
        }
      }
    });
  }

  /** A square sketch, a byte a pixel, beside the text; or no bytes for no picture. */
  draw(pixels) {
    this.#glass.className = "";
    this.#sketch.hidden = !pixels.length;
    if (!pixels.length) return;
    const side = Math.sqrt(pixels.length);
    const image = new ImageData(side, side);
    pixels.forEach((lit, at) => image.data.set([...SKETCH_INK, lit ? 255 : 0], at * 4));
    this.#sketch.width = this.#sketch.height = side;
    this.#sketch.getContext("2d").putImageData(image, 0, 0);
  }

  /** The caption, not wrapped or paged. A screen reader announces just the parts that change. */
  speak(parts) {
    parts.forEach((text, at) => {
      const line = this.#spoken.children[at] ?? this.#spoken.appendChild(document.createElement("p"));
      if (line.textContent !== text) line.textContent = text;
    });
  }
}

// The small display. Its text is only ever set as text, whatever a pack calls its puzzles.

const SKETCH_INK = [191, 233, 255];

export class Display {
  #rows = document.getElementById("rows");
  #sketch = document.getElementById("sketch");
  #spoken = document.getElementById("spoken");

  reset(columns, rows) {
    this.#rows.style.setProperty("--columns", columns);
    this.#rows.replaceChildren(...Array.from({ length: rows }, () => document.createElement("div")));
    this.#sketch.hidden = true;
  }

  write(row, text) {
    this.#rows.children[row].textContent = text;
  }

  /** A square picture, a byte a pixel, beside the text; or no bytes for no picture. */
  draw(pixels) {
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

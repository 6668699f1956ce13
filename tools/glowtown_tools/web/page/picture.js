// Paints a game's pictures, and the icons of menus, on canvases.

const SKETCH_INK = [191, 233, 255];
const DETAIL = 4; // canvas pixels to a picture's dot, so that its labels are sharp
const BASELINE = 8;
const ICON_SIDE = 7;
const ICON_PITCH = 12;

const sheets = new Map();
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** A sheet's tiles lie side by side, a byte a dot: 0 is clear, and n is the nth colour. */
export function learnSheet(name, width, height, dots) {
  sheets.set(name, { width, height, dots });
}

export function paintPicture(canvas, picture) {
  canvas.hidden = !picture;
  if (!picture) return;
  Object.assign(canvas, { width: picture.width * DETAIL, height: picture.height * DETAIL });
  const pen = canvas.getContext("2d");
  pen.scale(DETAIL, DETAIL);
  pen.translate(-picture.left, -picture.top);
  pen.font = "10px ui-monospace, Menlo, Consolas, monospace";
  for (const block of picture.blocks) {
    pen.fillStyle = css(block.colour);
    if (block.sheet) layTiles(pen, block);
    else if (block.text) pen.fillText(block.text, block.x, block.y + BASELINE, block.width);
    else pen.fillRect(block.x, block.y, block.width, block.height);
  }
}

/** A square sketch, a byte a dot; or no bytes for none. */
export function paintSketch(canvas, dots) {
  canvas.hidden = !dots.length;
  if (!dots.length) return;
  const side = Math.sqrt(dots.length);
  canvas.width = canvas.height = side * DETAIL;
  const pen = canvas.getContext("2d");
  pen.scale(DETAIL, DETAIL);
  pen.fillStyle = `rgb(${SKETCH_INK})`;
  dots.forEach((lit, at) => lit && pen.fillRect(at % side, Math.floor(at / side), 1, 1));
}

/** A canvas of tiny LEDs, from the colour of each. */
export function iconOf(colours) {
  const side = ICON_SIDE * ICON_PITCH;
  const pen = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("2d");
  pen.scale(ICON_PITCH, ICON_PITCH);
  colours.forEach((colour, at) => {
    if (!colour) return;
    pen.fillStyle = css(colour);
    pen.beginPath();
    pen.arc((at % ICON_SIDE) + 0.5, Math.floor(at / ICON_SIDE) + 0.5, 0.52, 0, 2 * Math.PI);
    pen.fill();
  });
  return pen.canvas;
}

function layTiles(pen, { sheet, x, y, columns, cells, colours }) {
  const { width, height, dots } = sheets.get(sheet);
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

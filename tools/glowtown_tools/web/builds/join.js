// Reads a CircuitPython download and joins a drive to it, as glowtown_tools/image/uf2.py does.
import { BOARDS, MAJORS, OLDEST } from "./boards.js";

const FLASH = 0x10000000, SECTOR = 4096, PAGE = 256, BLOCK = 512, HEADER = 32;
const START = [0x0a324655, 0x9e5d5157], END = 0x0ab16f30, NAMES_FAMILY = 0x2000;
const BANNER = /Adafruit CircuitPython (\S+) on [\d-]+; ([ -~]+) with \w+/;
const WANTED = "Get your board's .uf2 file from the links above.";

export const LARGEST_FILE = 32 << 20;

// Gives the download's board, version and program, or throws an error for the visitor to read.
export function readDownload(buffer, boardIds) {
  const blocks = readBlocks(buffer);
  const program = new Uint8Array(blocks.length * PAGE);
  blocks.forEach((block, number) => program.set(block.page, number * PAGE));
  const text = new TextDecoder("latin1").decode(program);
  const [, version, title] = BANNER.exec(text) ?? [];
  if (!version) throw new Error(`This UF2 is not CircuitPython. ${WANTED}`);
  const boardId = boardIds.find((id) => text.includes(`${id}\0`));
  const board = BOARDS[boardId];
  if (!board || blocks.some((block) => block.family !== board.family)) {
    throw new Error(`This file is for the ${title}, which this build does not use. ${WANTED}`);
  }
  const isOneRun = blocks.every((block, number) => block.address === FLASH + number * PAGE);
  if (!isOneRun || program.length > board.drive - SECTOR) {
    throw new Error(`This file holds more than CircuitPython, such as a drive. ${WANTED}`);
  }
  if (!isSupported(version)) {
    const range = `${OLDEST.join(".")} to ${MAJORS.at(-1)}.x`;
    throw new Error(`This is CircuitPython ${version}. Use a numbered release from ${range}.`);
  }
  return { boardId, board, version, program };
}

// The sector of saves between the program and the drive is not written, so it survives.
export function join({ board, program }, drive) {
  const pages = [...pagesOf(0, program), ...pagesOf(board.drive, drive)];
  const joined = new Uint8Array(pages.length * BLOCK), view = new DataView(joined.buffer);
  pages.forEach(([address, page], number) => {
    const at = number * BLOCK;
    const header = [...START, NAMES_FAMILY, address, PAGE, number, pages.length, board.family];
    header.forEach((word, index) => view.setUint32(at + 4 * index, word, true));
    joined.set(page, at + HEADER);
    view.setUint32(at + BLOCK - 4, END, true);
  });
  return joined;
}

function readBlocks(buffer) {
  const view = new DataView(buffer), word = (at) => view.getUint32(at, true);
  const startsAt = (at) => word(at) === START[0] && word(at + 4) === START[1];
  if (buffer.byteLength < 8 || !startsAt(0)) throw new Error(`This is not a UF2 file. ${WANTED}`);
  const damaged = new Error("This file is cut short or damaged. Download it again.");
  if (buffer.byteLength % BLOCK) throw damaged;
  const blocks = [];
  for (let at = 0; at < buffer.byteLength; at += BLOCK) {
    const [address, size, number, count, family] = [12, 16, 20, 24, 28].map((field) => word(at + field));
    if (!startsAt(at) || size !== PAGE || word(at + BLOCK - 4) !== END) throw damaged;
    blocks.push({ address, number, count, family, page: new Uint8Array(buffer, at + HEADER, PAGE) });
  }
  const last = blocks.at(-1);
  if (last.number !== last.count - 1 || blocks.length < last.count) throw damaged;
  return blocks;
}

function isSupported(version) {
  const numbers = /^(\d+)\.(\d+)\.(\d+)/.exec(version)?.slice(1).map(Number);
  if (!numbers || !MAJORS.includes(numbers[0])) return false;
  const differences = numbers.map((number, place) => number - OLDEST[place]);
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

// The RP2040's boot ROM erases by block number, so each sector must be sent whole.
function* pagesOf(offset, data) {
  const padded = new Uint8Array(Math.ceil(data.length / SECTOR) * SECTOR).fill(0xff);
  padded.set(data);
  for (let at = 0; at < padded.length; at += PAGE) yield [FLASH + offset + at, padded.subarray(at, at + PAGE)];
}

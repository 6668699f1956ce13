// Shows one build at a time, and turns a CircuitPython download into that build's single file.
import { LARGEST_FILE, join, readDownload } from "./join.js";

const sections = [...document.querySelectorAll("section")];
const chosen = () => sections.find((section) => `#${section.id}` === location.hash) ?? sections[0];
let latestFile;

function showChosen() {
  for (const section of sections) section.hidden = section !== chosen();
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${chosen().id}`);
  }
}

async function fetchDrive(name) {
  const reply = await fetch(name).catch(() => null);
  if (!reply?.ok) throw new Error("The games could not be fetched. Check your connection, and try again.");
  return new Uint8Array(await reply.arrayBuffer());
}

async function offer(section, file) {
  if (!file) return;
  latestFile = file;
  const result = section.querySelector(".result");
  URL.revokeObjectURL(result.querySelector("a")?.href);
  result.classList.remove("refused");
  result.textContent = "Joining…";
  try {
    const buffer = await file.slice(0, LARGEST_FILE).arrayBuffer();
    const download = readDownload(buffer, section.dataset.boards.split(" "));
    if (parseInt(download.version) < Number(section.dataset.oldest)) {
      throw new Error(`This build needs CircuitPython ${section.dataset.oldest} or later.`);
    }
    const drive = await fetchDrive(`${section.id}-${download.boardId}.drive`);
    if (file !== latestFile) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([join(download, drive)], { type: "application/octet-stream" }));
    link.download = `glowtown-${section.id}.uf2`;
    link.textContent = `Save ${link.download}`;
    result.replaceChildren(link, `For the ${download.board.title}, with CircuitPython ${download.version}.`);
    link.focus();
  } catch (error) {
    result.classList.add("refused");
    result.textContent = error.message;
    result.scrollIntoView({ block: "nearest" });
  }
}

for (const section of sections) {
  const input = section.querySelector("input");
  input.addEventListener("change", () => {
    offer(section, input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  });
}
// The whole page takes a drop: a near miss would otherwise make the browser open the file.
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  offer(chosen(), event.dataTransfer.files[0]);
});
addEventListener("hashchange", showChosen);
showChosen();

// The display: a screen's words, its menu and its choices. Words are only ever set as text,
// whatever a pack calls its puzzles.

import { iconOf } from "./picture.js";
import { text } from "./words.js";

const byId = (id) => document.getElementById(id);

export class Display {
  #send;
  #listed = new Map(); // what each list was last made from

  /** `send(name, ...arguments)` tells the shell of a tap. */
  constructor(send) {
    this.#send = send;
    new ResizeObserver(fitCaption).observe(byId("display"));
  }

  show({ title = "", status = "", message = "", prompt = "", legend = "", rows = [], choices = [], guide = {}, isGuideOpen, ...keys }) {
    setText(byId("title"), title);
    setText(byId("message"), message);
    setText(byId("status"), status);
    setText(byId("prompt"), prompt);
    setText(byId("legend"), legend);
    for (const key of ["a", "b", "menu"]) setText(document.querySelector(`[data-key=${key}] small`), keys[key] ?? "");
    showGuide(guide, isGuideOpen);
    byId("device").classList.toggle("in-menu", rows.length > 0);
    this.#list(byId("rows"), rows, (row, index) => this.#row(row, index));
    this.#list(byId("choices"), choices, (choice, index) => option(choice, () => this.#send("tap_choice", index)));
    fitCaption();
  }

  #list(holder, options, make) {
    const listed = JSON.stringify(options.map(({ isChosen, ...rest }) => rest));
    if (listed !== this.#listed.get(holder)) holder.replaceChildren(...options.map(make));
    this.#listed.set(holder, listed);
    options.forEach(({ isChosen }, index) => {
      holder.children[index].classList.toggle("chosen", isChosen);
      if (isChosen) reveal(holder, holder.children[index]);
    });
  }

  #row(row, index) {
    const tap = (by) => () => this.#send("tap_row", index, by);
    const line = document.createElement("div");
    line.append(option(row, tap(0)));
    if (row.adjusts) {
      line.append(stepper("‹", text("previous"), tap(-1)), stepper("›", text("next"), tap(1)));
    }
    return line;
  }
}

/** A screen reader announces only the parts that change. */
function setText(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/** Where there is no room for all, the title goes, and then the status. What to tap next always stays. */
function fitCaption() {
  const caption = byId("caption");
  const lines = [byId("title"), byId("status")];
  for (const line of lines) line.classList.remove("squeezed");
  if (!byId("prompt").textContent) return;
  for (const line of lines) line.classList.toggle("squeezed", caption.scrollHeight > caption.clientHeight + 1);
}

function showGuide(guide, isOpen) {
  byId("guide").hidden = !isOpen;
  setText(byId("reminder"), guide.touch ?? "");
  setText(byId("goal"), guide.goal ?? text("welcome"));
  setText(byId("how"), guide.touch || text(guide.goal ? "pad" : "touch"));
  setText(byId("learn"), text(guide.isOverGame ? "myGame" : "learn"));
  byId("learn").hidden = !(guide.hasLessons || guide.isOverGame);
}

function option({ label, icon, note }, onclick) {
  const button = Object.assign(document.createElement("button"), { className: "option", tabIndex: -1, onclick });
  if (icon) button.append(iconOf(icon));
  const words = button.appendChild(Object.assign(document.createElement("span"), { textContent: label }));
  if (note) words.append(Object.assign(document.createElement("small"), { textContent: note }));
  return button;
}

function stepper(textContent, ariaLabel, onclick) {
  return Object.assign(document.createElement("button"), { className: "stepper", tabIndex: -1, textContent, ariaLabel, onclick });
}

/** Scrolls the list, and never the page. */
function reveal(holder, child) {
  const [outer, inner] = [holder, child].map((element) => element.getBoundingClientRect());
  holder.scrollTop += Math.min(0, inner.top - outer.top) || Math.max(0, inner.bottom - outer.bottom);
  holder.scrollLeft += Math.min(0, inner.left - outer.left) || Math.max(0, inner.right - outer.right);
}

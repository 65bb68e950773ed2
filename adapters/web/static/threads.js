// The list of conversations: beside the chat on a wide screen, and a drawer on a narrow one.

import { call } from "./api.js";
import { byId, el, fill } from "./dom.js";

const list = byId("thread-list");
let currentKey = null;

export async function listThreads() {
  await fill(list, async () => {
    const threads = await call("threads");
    if (!threads.length) return [el("p.hint", {}, "Your conversations will be listed here.")];
    const days = Map.groupBy(threads, ({ at }) => dayName(new Date(at)));
    return [...days].flatMap(([day, ofDay]) => [el("h2", {}, day), ...ofDay.map(link)]);
  });
  markThread(currentKey);
}

export function markThread(key) {
  currentKey = key;
  for (const item of list.querySelectorAll("a"))
    item.ariaCurrent = item.hash === `#chat/${key}` ? "true" : null;
}

const link = ({ key, title }) => el("a", { href: `#chat/${key}`, title, dir: "auto" }, title);

function dayName(moment) {
  if (moment.toDateString() === new Date().toDateString()) return "Today";
  return moment.toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });
}

byId("threads").addEventListener("click", ({ target }) => {
  if (target.closest("a")) byId("threads").togglePopover(false);
});

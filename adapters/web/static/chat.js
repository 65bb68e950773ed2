// The chat tab: the welcome, the conversation in view and the box to type in.

import { call } from "./api.js";
import { Conversation, newKey } from "./conversation.js";
import { byId, el, fill } from "./dom.js";
import { listThreads, markThread } from "./threads.js";

const box = byId("question");
const conversations = new Map();
let current = null;

export function showChat(key) {
  open(/^[\w-]{1,64}$/.test(key ?? "") ? key : null);
  listThreads();
  if (current) current.resume();
  else fill(byId("examples"), welcome);
  // On a phone, focus would raise the keyboard over what the person came to read.
  if (matchMedia("(pointer: fine)").matches) box.focus();
}

function open(key) {
  if (key && !conversations.has(key)) conversations.set(key, new Conversation(key, listThreads));
  current = conversations.get(key) ?? null;
  byId("conversation").replaceChildren(current?.element ?? "");
  byId("welcome").hidden = Boolean(current);
  box.placeholder = current ? "Ask a follow-up" : "Ask a question about your data";
  document.querySelector("[data-tab=chat]").hash = key ? `chat/${key}` : "chat";
  markThread(key);
}

async function welcome() {
  const { about, examples } = await call("welcome");
  byId("about").textContent = about;
  return examples.map((example) => el("button", { dir: "auto", onclick: () => ask(example) }, example));
}

function ask(question) {
  if (!current) {
    open(newKey());
    history.pushState(null, "", `#chat/${current.key}`);
  }
  current.ask(question);
  if (matchMedia("(pointer: fine)").matches) box.focus();
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const question = box.value.trim().toWellFormed();
  box.value = "";
  if (question) ask(question);
});

byId("skip").addEventListener("click", () => box.focus());

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});

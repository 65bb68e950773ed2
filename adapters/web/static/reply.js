// One reply, in the order that every platform draws it.

import { drawActions } from "./actions.js";
import { announce, button, el, icon, notice, text } from "./dom.js";
import { drawResult } from "./result.js";

export function drawReply(reply, ask) {
  const failed = reply.status === "failed";
  return el(
    "div.reply.card",
    {},
    reply.warnings.map((warning) => notice("warning", warning)),
    failed
      ? notice("error", reply.text, reply.question && button("again", "Ask again", () => ask(reply.question)))
      : drawWording(reply),
    drawResult(reply),
    reply.notes.map((note) => el("div.note", {}, icon("info"), text("p", note))),
    reply.lookup.length > 0 && drawLookup(reply.lookup),
    reply.label && drawLabel(reply),
    reply.options.length > 0 &&
      el(
        "div.choices",
        {},
        reply.options.map((option) => drawChoice(option, ask)),
      ),
    reply.sql && drawSql(reply.sql, !reply.id),
    reply.id && reply.actions.length > 0 && drawActions(reply),
  );
}

function drawWording({ text: wording, label }) {
  const lines = wording.split(/(?<=\n)(?!\n)/).map((line) => text("p", line));
  return el(label ? "div.wording.headline" : "div.wording", {}, lines);
}

const drawChoice = (option, ask) => el("button", { dir: "auto", onclick: () => ask(option) }, option);

function drawLookup([heading, ...lines]) {
  const body = lines.map((line) => text("p", line));
  return el("div.lookup", {}, icon("globe"), el("div", {}, text("p.heading", heading), body));
}

function drawLabel({ label, reviewed }) {
  const [heading, ...details] = label.split(" · ");
  return el(
    reviewed ? "p.label.reviewed" : "p.label",
    {},
    el("strong", {}, icon(reviewed ? "shield" : "info"), text("span", heading)),
    details.length > 0 && [" ", text("span", details.join(" · "))],
  );
}

/** `open` is for the reply to "sql", of which the SQL is the point. */
function drawSql(tokens, open) {
  const code = el(
    "code",
    {},
    tokens.map(([kind, part]) => (kind ? el(`span.${kind}`, {}, part) : part)),
  );
  const label = el("span", {}, "Copy");
  const copy = button("copy", label, async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      label.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from pages on plain HTTP.
      getSelection().selectAllChildren(code);
      label.textContent = "Selected: now copy it";
    }
    announce(label.textContent);
    setTimeout(() => (label.textContent = "Copy"), 2500);
  });
  const summary = el("summary", {}, icon("chevron"), "SQL");
  return el("details.sql", open ? { open: "" } : {}, summary, copy, el("pre", { tabindex: 0 }, code));
}

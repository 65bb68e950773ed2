// The dialog in which an analyst words the question for a trusted query.

import { button, el, failure } from "./dom.js";

const ADVICE =
  "From now on this question is answered by this SQL, for everyone, with no model. Word it so that it stands alone.";

/** Resolves to what `save` gave, or to null when cancelled. A refusal leaves the dialog open, edits and all. */
export function askToTrust(draft, save) {
  let saved = null;
  const box = el("textarea", { id: "trusted-question", rows: 3, dir: "auto", required: "" }, draft);
  const problem = el("div", { role: "alert" });
  const cancel = button(null, "Cancel", () => dialog.close());
  const submit = el("button.primary", {}, "Save");

  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = cancel.disabled = true;
    try {
      saved = await save(box.value.trim().toWellFormed());
      dialog.close();
    } catch (error) {
      problem.replaceChildren(failure(error));
      box.focus();
    }
    submit.disabled = cancel.disabled = false;
  }

  const form = el(
    "form",
    { onsubmit },
    el("h2", { id: "trust-title" }, "Make this a trusted query"),
    el("p.lead", {}, ADVICE),
    problem,
    el("label", { for: box.id }, "Question"),
    el("div.field", {}, box),
    el("div.buttons", {}, cancel, submit),
  );
  const dialog = document.body.appendChild(el("dialog.card", { "aria-labelledby": "trust-title" }, form));
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => (dialog.remove(), resolve(saved))));
}

// The buttons under a reply. What they bring is shown below them, and the reply itself never changes.

import { call, download } from "./api.js";
import { announce, button, el, failure, icon, notice, working } from "./dom.js";
import { drawResult } from "./result.js";
import { askToTrust } from "./trust.js";

export function drawActions({ id, actions }) {
  const outcomes = el("div.outcomes");

  /** A click handler. It shows the work, then its outcome or why it failed, in a place of its own. */
  function run(doing, work) {
    const place = outcomes.appendChild(el("div.outcome"));
    return async ({ currentTarget: control }) => {
      // Not `disabled`, which would throw a keyboard user's focus away.
      if (control.ariaDisabled) return;
      control.ariaDisabled = "true";
      if (doing) show(place, working(doing));
      try {
        show(place, ...(await work(`answers/${id}`, control)));
        announce(place.querySelector("p")?.textContent);
      } catch (error) {
        show(place, failure(error));
      }
      control.ariaDisabled = null;
    };
  }

  const controls = {
    verify: () => button("again", "Verify", run("Running the query again", verify)),
    csv: () => button("download", "CSV", run("Preparing the file", saveCsv)),
    trust: () => button("shield", "Trust this", run(null, trust)),
    vote: () => drawThumbs(run(null, vote)),
  };
  return [
    el(
      "div.actions",
      {},
      actions.map((action) => controls[action]()),
    ),
    outcomes,
  ];
}

function show(place, ...parts) {
  place.replaceChildren(...parts.filter(Boolean));
  place.firstChild?.scrollIntoView({ block: "nearest" });
}

async function verify(answer) {
  const { changed, rerun } = await call(`${answer}/verify`, {});
  if (changed === false) return [notice("ok", rerun.text)];
  if (rerun.status !== "answered") return [notice("error", rerun.text)];
  return [notice(changed ? "warning" : "info", rerun.text), drawResult(rerun)];
}

async function saveCsv(answer) {
  const { content, name, note } = await download(`${answer}/csv`);
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return [notice("info", note)];
}

async function trust(answer) {
  const { question } = await call(`${answer}/trust`);
  const saved = await askToTrust(question, (edited) => call(`${answer}/trust`, { question: edited }));
  return [saved && notice("ok", `Saved as the trusted query ${saved.name}.`)];
}

function drawThumbs(onclick) {
  const thumb = (way, title) =>
    el(
      `button.quiet.${way}`,
      { title, "aria-label": title, "aria-pressed": "false", onclick },
      icon("thumb"),
    );
  return el("span.thumbs", {}, thumb("up", "Good answer"), thumb("down", "Bad answer"));
}

async function vote(answer, control) {
  await call(`${answer}/vote`, { up: control.classList.contains("up") });
  for (const thumb of control.parentNode.children) thumb.ariaPressed = String(thumb === control);
  return [];
}

// Building blocks. Strings become text nodes here and nothing parses HTML, so text stays text.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

/** `el("p.note", {dir: "auto"}, "text", child)`. Empty children are left out, and `onclick` listens. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

/** Text from outside the page, which may run right to left. */
export const text = (selector, content) => el(selector, { dir: "auto" }, content);

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#icon-${name}`);
  return svg;
}

export const button = (iconName, label, onclick) =>
  el("button", { type: "button", onclick }, iconName && icon(iconName), label);

/** A coloured line. `tone` is ok, info, warning or error. */
export const notice = (tone, message, ...buttons) =>
  el(`div.notice.${tone}`, {}, icon(tone), text("p", message), buttons);

export function failure(error, retry) {
  announce(error.message);
  return notice("error", error.message, retry && button("again", "Try again", retry));
}

export const working = (label) =>
  el("p.working", {}, el("span.dots", { "aria-hidden": "true" }, el("i"), el("i"), el("i")), label);

/** Says something to a screen reader. */
export function announce(message) {
  byId("announcer").replaceChildren(el("p", {}, message));
}

/** Fills `place` with what `load` makes, or with why it failed and a way to try again. */
export async function fill(place, load) {
  if (!place.hasChildNodes()) place.append(working("Loading"));
  try {
    place.replaceChildren(...(await load()));
  } catch (error) {
    place.replaceChildren(failure(error, () => (place.replaceChildren(), fill(place, load))));
  }
}

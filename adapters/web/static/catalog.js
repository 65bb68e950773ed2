// The tab of what can be asked. A warehouse has thousands of tables, so all are searched and few are drawn.

import { call } from "./api.js";
import { announce, button, byId, el, fill, icon, text } from "./dom.js";

const PAGE = 30;
const GROUPS = [
  { key: "metrics", title: "Metrics", about: "Figures to ask for.", lead: "Also called" },
  { key: "dimensions", title: "Dimensions", about: "Ways to split or filter a metric.", lead: "Also called" },
  { key: "segments", title: "Segments", about: "Filters with a name.", lead: "Also called" },
  { key: "trusted", title: "Trusted queries", about: "Written or approved by an analyst.", lead: "Ask" },
  { key: "tables", title: "Tables", about: "Where the data comes from." },
];
let overview = null;

const folded = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("_", " ");

export function showCatalog() {
  fill(byId("entries"), async () => {
    overview = await call("overview");
    for (const entry of GROUPS.flatMap(({ key }) => overview[key])) {
      entry.title = folded(entry.name);
      entry.words = folded([entry.name, entry.description, ...entry.details].join(" "));
    }
    return drawGroups();
  });
}

function drawGroups() {
  const search = folded(byId("search").value).trim();
  const found = GROUPS.map((group) => [group, matches(overview[group.key], search)]);
  const count = found.reduce((sum, [, entries]) => sum + entries.length, 0);
  if (search) announce(`${count} found`);
  if (!count)
    return [el("p.lead", {}, search ? "Nothing matches. Try fewer or other words." : "Nothing is here yet.")];
  return found.filter(([, entries]) => entries.length).map(([group, entries]) => drawGroup(group, entries));
}

/** The entries that hold every word. With a search, the closest names come first. */
function matches(entries, search) {
  if (!search) return entries;
  const words = search.split(/\s+/);
  const distance = ({ title }) => (title.includes(search) ? title.length : Number.MAX_SAFE_INTEGER);
  return entries
    .filter((entry) => words.every((word) => entry.words.includes(word)))
    .sort((a, b) => distance(a) - distance(b));
}

function drawGroup(group, entries) {
  const list = el("ul.rows.card");
  const shown = el("span");
  const caption = el(
    "p.caption",
    {},
    shown,
    button(null, "Show more", () => more().querySelector("summary")?.focus()),
  );

  function more() {
    const next = entries.slice(list.children.length, list.children.length + PAGE);
    const items = next.map((entry) => (group.lead ? drawDefinition(entry, group) : drawTable(entry)));
    list.append(...items);
    shown.textContent = `Showing ${list.children.length.toLocaleString("en")} of ${total}.`;
    caption.hidden = list.children.length === entries.length;
    return items[0];
  }

  const total = entries.length.toLocaleString("en");
  more();
  const heading = el("h2", {}, group.title, " ", el("span.count", {}, total));
  return el("section", {}, el("header", {}, heading, el("p", {}, group.about)), list, caption);
}

const chips = (details) => details.map((detail) => text("span.chip", detail));

function drawDefinition({ name, description, details }, { lead }) {
  const others = details.length > 0 && el("p.chips", {}, lead, chips(details));
  const title = text("strong", name.replaceAll("_", " "));
  return el("li.row", {}, title, el("div", {}, description && text("p", description), others));
}

function drawTable({ name, description, details }) {
  const about = description ? text("span", description) : el("span.hint", {}, `${details.length} columns`);
  const summary = el("summary.row", {}, el("strong", {}, icon("chevron"), text("code", name)), about);
  return el("li", {}, el("details", {}, summary, el("p.chips", {}, chips(details))));
}

byId("search").addEventListener("input", () => overview && byId("entries").replaceChildren(...drawGroups()));

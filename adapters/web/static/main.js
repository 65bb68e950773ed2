// Which tab is shown, and the lock in front of them all. The address names a place and never asks anything.

import { hasToken, offerToken } from "./api.js";
import { showCatalog } from "./catalog.js";
import { showChat } from "./chat.js";
import { byId, failure } from "./dom.js";
import { showStatus } from "./status.js";

const TABS = new Map([
  ["chat", showChat],
  ["catalog", showCatalog],
  ["status", showStatus],
]);
const WRONG = "That token is not the server’s. Unless ASKBI_WEB_TOKEN is set, each start prints a new link.";

function show(id) {
  for (const section of document.querySelectorAll("main > section")) section.hidden = section.id !== id;
  for (const tab of byId("tabs").children) tab.ariaCurrent = tab.dataset.tab === id ? "page" : null;
  byId("tabs").hidden = id === "locked";
  byId("open-threads").hidden = id !== "chat";
}

function lock(message) {
  show("locked");
  byId("unlock-error").replaceChildren(message ? failure({ message }) : "");
  byId("token").select();
  byId("token").focus();
}

async function route(event) {
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token !== null) {
    // Out of the address bar at once, so that it is not copied along or bookmarked.
    history.replaceState(null, "", event ? new URL(event.oldURL).hash || "#chat" : "#chat");
    if (!(await offerToken(token)) && !hasToken()) return lock(WRONG);
  }
  if (!hasToken()) return lock();
  const [name, key] = location.hash.slice(1).split("/");
  const tab = TABS.has(name) ? name : "chat";
  show(tab);
  TABS.get(tab)(key);
}

byId("unlock").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!(await offerToken(byId("token").value.trim()))) return lock(WRONG);
  byId("unlock").reset();
  route();
});
addEventListener("locked", () => lock(WRONG));
addEventListener("hashchange", route);
route();

// Calls to the server, and the token that they carry.

const TOKEN = "askbi.token";
const AWAY = "The askbi server can’t be reached. Check your connection, and that it is still running.";
const TOO_LONG = "That is more text than the server accepts. Ask a shorter question.";

export class CallError extends Error {
  /** `status` is 0 when no reply came. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** The same request may work later. */
  get passing() {
    return this.status === 0 || this.status === 401 || this.status >= 500;
  }
}

export const hasToken = () => localStorage.getItem(TOKEN) !== null;

/** Keeps a token unless the server rejects it, so that a stale link cannot displace one that works. */
export async function offerToken(token) {
  const sendable = /^[!-~]+$/.test(token);
  if (!sendable || (await send("threads", undefined, token).catch(() => null))?.status === 401) return false;
  localStorage.setItem(TOKEN, token);
  return true;
}

/** A GET, or a POST where there is a body. */
export const call = (path, body) => receive(path, body, (response) => response.json());

export const download = (path) =>
  receive(path, {}, async (response) => ({
    content: await response.blob(),
    name: decodeURIComponent(response.headers.get("Askbi-Filename")),
    note: decodeURIComponent(response.headers.get("Askbi-Note")),
  }));

async function receive(path, body, read) {
  const away = () => Promise.reject(new CallError(AWAY, 0));
  const response = await send(path, body, localStorage.getItem(TOKEN)).catch(away);
  if (response.ok) return read(response).catch(away);
  if (response.status === 401) dispatchEvent(new Event("locked"));
  if (response.status === 413) throw new CallError(TOO_LONG, 413);
  // A proxy in front of a stopped server answers with a page of its own.
  const { error } = await response.json().catch(() => ({}));
  throw new CallError(error ?? `${AWAY} (HTTP ${response.status})`, response.status);
}

function send(path, body, token) {
  return fetch(`web/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

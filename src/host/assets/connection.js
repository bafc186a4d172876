// Keeping up with the table, whatever happens to the network.

/** @import { View } from "./types.js" */
import { byId, notice, words } from "./dom.js";
import { Refused, dropDeadConnections, request } from "./request.js";

/** The server answers within 25 seconds. */
const POLL_TIMEOUT = 32_000;
const RETRY_TIME = 1500;

/** After a request has changed the game, the open poll should bring that change within this time. */
const ECHO_TIME = 700;

const FORBIDDEN = 403;
const NOT_FOUND = 404;
const CONFLICT = 409;

/** Every tab of this browser shares the seat at this table. */
const TOKEN_KEY = `gofish ${location.pathname.toLowerCase()}`;

/** @type {number | null} The last that was received, or null to start afresh. */
let revision = null;

/** Aborting this ends the present poll, or the wait before the next. */
let attempt = new AbortController();

function token() {
  return localStorage.getItem(TOKEN_KEY);
}

/** @param {string | null} newToken */
export function setToken(newToken) {
  if (newToken) localStorage.setItem(TOKEN_KEY, newToken);
  else localStorage.removeItem(TOKEN_KEY);
  startAfresh();
}

function startAfresh() {
  revision = null;
  catchUp();
}

function catchUp() {
  attempt.abort();
}

/** A seat that the host has moved comes in the link. */
function takeTokenFromLink() {
  const moved = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!moved) return;
  history.replaceState(null, "", location.pathname);
  if (/^\w+$/.test(moved)) setToken(moved);
}

/**
 * Hands on each new view, for as long as the page is open.
 * @param {(view: View, isFresh: boolean) => void} receive A fresh view has the whole hand's news.
 */
export async function follow(receive) {
  takeTokenFromLink();
  addEventListener("hashchange", takeTokenFromLink);
  addEventListener("storage", (event) => event.key === TOKEN_KEY && startAfresh());
  addEventListener("online", catchUp);
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());

  let isInTouch = false;
  for (;;) {
    attempt = new AbortController();
    const { signal } = attempt;
    try {
      const view = await poll(isInTouch, signal);
      if (signal.aborted) continue;
      byId("offline").hidden = true;
      isInTouch = true;
      if (view.revision !== revision) receive(view, revision === null);
      revision = view.revision;
    } catch (error) {
      isInTouch = false;
      if (!signal.aborted) await recover(error, signal);
      dropDeadConnections();
    }
  }
}

/**
 * Until the server has been heard from, it is asked to answer at once.
 * @param {boolean} isInTouch
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
function poll(isInTouch, signal) {
  const after = revision === null ? "" : `&after=${revision}`;
  const timeout = isInTouch ? POLL_TIMEOUT : undefined;
  return request(`page/view?now=${!isInTouch}${after}`, { token: token(), timeout, signal });
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
async function recover(error, signal) {
  if (error instanceof Refused && error.status === FORBIDDEN && token()) {
    notice(error.message);
    setToken(null);
    return;
  }
  // Another host may have been started, which has other tables. Ours may yet be resumed.
  if (error instanceof Refused && error.status === NOT_FOUND) notice(error.message);
  byId("offline").hidden = false;
  await new Promise((resolve) => {
    setTimeout(resolve, RETRY_TIME);
    signal.addEventListener("abort", resolve);
  });
}

/**
 * A request from this seat.
 * @param {string} path
 * @param {object} [body]
 */
export function ask(path, body) {
  return request(path, { body, token: token() });
}

/**
 * The same, but any failure is shown, and gives null.
 * @param {string} path
 * @param {object} [body]
 */
export async function askOrSay(path, body) {
  try {
    return await ask(path, body);
  } catch (error) {
    notice(error instanceof Refused ? error.message : words("unreachable"));
    return null;
  }
}

/**
 * Asks for a change, and says whether the game has moved on. Somebody else may have got there first.
 * @param {string} path
 * @param {object} [body]
 */
export async function send(path, body = {}) {
  const before = revision;
  setTimeout(() => revision === before && catchUp(), ECHO_TIME);
  try {
    await ask(path, body);
    return true;
  } catch (error) {
    if (error instanceof Refused && error.status === CONFLICT) return true;
    notice(error instanceof Refused ? error.message : words("unreachable"));
    return false;
  }
}

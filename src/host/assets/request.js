// One request to the server, at a path beneath this page's own.

const USUAL_TIMEOUT = 10_000;

/** A browser keeps up to so many connections to one server. */
const BROWSER_CONNECTIONS = 6;
const PROBE_TIMEOUT = 1000;

/** The server's own refusal, whose message is for the player. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path */
export function address(path) {
  return `${location.pathname}/${path}`;
}

/**
 * With a body it is a POST. It fails after the timeout, since a connection can be dead without saying so.
 * @param {string} path
 * @param {{ body?: object, token?: string | null, timeout?: number, signal?: AbortSignal }} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, timeout = USUAL_TIMEOUT, signal } = {}) {
  const controller = new AbortController();
  signal?.addEventListener("abort", () => controller.abort());
  const timer = setTimeout(() => controller.abort(), timeout);
  // The page's language may not be the browser's.
  const headers = new Headers({ "Accept-Language": document.documentElement.lang });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  /** @type {RequestInit} */
  const options = { headers, signal: controller.signal };
  if (body) Object.assign(options, { method: "POST", body: JSON.stringify(body) });
  try {
    const response = await fetch(address(path), options);
    const reply = await response.json();
    if (!response.ok) throw new Refused(response.status, reply.error);
    return reply;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * When one connection has died in silence, the browser's idle ones have too, and each would swallow a request.
 * This gives them all something small to fetch. Those that don't answer in time are closed.
 */
export function dropDeadConnections() {
  for (let probe = 0; probe < BROWSER_CONNECTIONS; probe++) {
    fetch("assets/icon.svg", { cache: "no-store", signal: AbortSignal.timeout(PROBE_TIMEOUT) }).catch(() => {});
  }
}

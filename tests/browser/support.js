// Starting a host, and playing at its page as a person would.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PROGRAM = process.env.GOFISH ?? fileURLToPath(new URL("../../target/debug/gofish", import.meta.url));

/** A name that isn't `localhost`, so that the page is not a secure context. */
const PLAIN_HOST = "table.test";

/** Far more than any game takes, so that one that never ends fails its test. */
const MOST_ROUNDS = 20_000;

export const PHONE = { viewport: { width: 375, height: 667 } };

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const rules = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--no-proxy-server", `--host-resolver-rules=${rules}`],
  });
}

export class Host {
  folder = mkdtempSync(join(tmpdir(), "gofish-"));

  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @type {{ host: string, tables: string[] }} */
  links = { host: "", tables: [] };

  /**
   * @param {string} options
   * @param {Record<string, string>} [files]
   */
  static async start(options, files = {}) {
    const host = new Host();
    for (const [name, text] of Object.entries(files)) writeFileSync(join(host.folder, name), text);
    await host.run(`${options} --bind 127.0.0.1 --port 0`);
    return host;
  }

  /** @param {string} options */
  async run(options) {
    const env = { ...process.env, XDG_STATE_HOME: this.folder, XDG_CONFIG_HOME: this.folder };
    const words = ["host", "--json", ...options.split(" ").filter(Boolean)];
    const child = spawn(PROGRAM, words, { cwd: this.folder, env, stdio: ["ignore", "pipe", "ignore"] });
    this.#process = child;
    for await (const line of createInterface(child.stdout)) {
      this.links = JSON.parse(line);
      return;
    }
    assert.fail(`gofish host ${options} didn't start`);
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /**
   * A public request to the first table.
   * @param {string} path
   * @param {{ body?: object, token?: string }} [options]
   */
  async request(path, { body, token } = {}) {
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    const post = body && { method: "POST", body: JSON.stringify(body) };
    return (await fetch(`${this.links.tables[0]}/${path}`, { headers, ...post })).json();
  }
}

/** @type {string[]} Whatever any page has thrown, or has been stopped from doing by its security policy. */
export const pageErrors = [];

/**
 * Opens a link in a browser of its own.
 * @param {Browser} browser
 * @param {string} link
 * @param {BrowserContextOptions} [options]
 */
export async function open(browser, link, options = {}) {
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => pageErrors.push(String(error.stack)));
  page.on("console", (message) => message.text().includes("Content Security") && pageErrors.push(message.text()));
  await page.goto(link.replace("127.0.0.1", PLAIN_HOST));
  return page;
}

/**
 * @param {Browser} browser
 * @param {string} link
 * @param {string} name
 * @param {BrowserContextOptions} [options]
 */
export async function sit(browser, link, name, options) {
  const page = await open(browser, link, options);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Sit down" }).click();
  await page.locator("#join").waitFor({ state: "hidden" });
  return page;
}

/**
 * Taps one thing that leads toward a move, picked at random, and says whether there was one.
 * @param {Page} page
 * @param {number} roll From 0 to 1.
 */
export function tapOnce(page, roll) {
  return page.evaluate((fraction) => {
    /** @param {string} selector */
    const find = (selector) =>
      /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).filter((button) =>
        button.checkVisibility(),
      );
    const unpicked = ":enabled:not([aria-pressed=true])";
    const isTarget = document.querySelector("#game[data-step=player] #players :enabled");
    const candidates = [
      find("#confirm:enabled, .wanted:enabled"),
      isTarget ? find("#players :enabled") : [],
      find(`#hand button${unpicked}, #options button${unpicked}, #decline`),
    ].find((buttons) => buttons.length > 0);
    candidates?.[Math.floor(fraction * candidates.length)].click();
    return Boolean(candidates);
  }, roll);
}

/**
 * Makes one move, as soon as the page offers one.
 * @param {Page} page
 */
export async function makeMove(page) {
  await page.locator("#hint").waitFor();
  const roll = seededRolls();
  const before = await page.locator("#app").getAttribute("data-revision");
  const moved = page.waitForResponse(/act$/);
  const isSent = () => page.locator(`#app[data-revision="${before}"] #hint`).isHidden();
  while (!(await isSent())) await tapOnce(page, roll());
  await moved;
}

/**
 * Taps at every page until all of them show the end.
 * @param {Page[]} pages
 */
export async function playToTheEnd(pages) {
  const roll = seededRolls();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const tapped = await Promise.all(pages.map((page) => tapOnce(page, roll())));
    if (tapped.includes(true)) continue;
    const ended = await Promise.all(pages.map((page) => page.locator("#again").isVisible()));
    if (!ended.includes(false)) return;
  }
  assert.fail("the game doesn't end");
}

function seededRolls() {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

// Makes the pictures in `docs/pictures/` from real games.

/** @import { Page } from "playwright-core" */
import { fileURLToPath } from "node:url";
import { Host, launch, makeMove, open, sit } from "./support.js";

const QUALITY = 80;

const browser = await launch();

/** @param {string} name */
function path(name) {
  return fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
}

/** @param {Page} page */
async function asPhone(page) {
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/**
 * @param {Host} host
 * @param {number} table
 * @param {string[]} names
 */
async function seat(host, table, names) {
  for (const name of names) {
    await fetch(`${host.links.tables[table]}/join`, { method: "POST", body: JSON.stringify({ name }) });
  }
}

/**
 * Ann's page, once she has dealt.
 * @param {Host} host
 */
async function dealtToAnn(host) {
  const page = await sit(browser, host.links.tables[0], "Ann");
  await page.getByRole("button", { name: "Deal", exact: true }).click();
  return page;
}

async function takingASeat() {
  const host = await Host.start("standard");
  await seat(host, 0, ["Bob", "Cy"]);
  const page = await open(browser, host.links.tables[0]);
  await page.getByLabel("Your name").fill("Ann");
  return asPhone(page).finally(() => host.stop());
}

async function asking() {
  const host = await Host.start("standard --players 4 --seed 1 --pace 0");
  const page = await dealtToAnn(host);
  for (let moves = 0; moves < 4; moves++) await makeMove(page);
  await page.locator("#hand button:enabled").last().click();
  await page.locator("#players button:enabled").last().click();
  return asPhone(page).finally(() => host.stop());
}

async function beingAsked() {
  const host = await Host.start("--kids --players 3 --seed 1 --pace 0");
  const page = await dealtToAnn(host);
  await page.locator(".wanted:visible").first().waitFor();
  return asPhone(page).finally(() => host.stop());
}

async function phones() {
  const screens = [await takingASeat(), await asking(), await beingAsked()];
  const page = await browser.newPage({ viewport: { width: 960, height: 560 } });
  await page.setContent(`
    <style>
      body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0 }
      img { width: 288px; border: 7px solid #22262e; border-radius: 26px }
    </style>${screens.join("")}`);
  await page.screenshot({ path: path("phones"), quality: QUALITY });
}

async function hostsPage() {
  const host = await Host.start("animals --tables 3 --seed 1");
  await seat(host, 0, ["Ann", "Bob", "Cy", "Dee"]);
  await seat(host, 1, ["Eli", "Fay", "Gus"]);
  await seat(host, 2, ["Hal", "Ivy"]);
  const page = await open(browser, host.links.host, { viewport: { width: 960, height: 560 } });
  await page.getByRole("button", { name: "Deal", exact: true }).first().click();
  await page.getByText("Playing.").waitFor();
  await page.getByText("Ivy").click();
  await page.screenshot({ path: path("host"), quality: QUALITY, fullPage: true });
  await host.stop();
}

await phones();
await hostsPage();
await browser.close();

// Makes the pictures in `docs/pictures/` from real games.

/** @import { Page } from "playwright-core" */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Host, PROGRAM, launch, makeMove, open, sit } from "./support.js";
import { terminalScreen } from "./terminal.js";

const QUALITY = 75;
const WIDTH = 960;

const QUEENS = `// Queens count double.
fn points(game, book, points) {
    if book.cards[0].rank == "Queen" { points * 2 } else { points }
}
`;

const WORDS = `English,French
apple,la pomme
bread,le pain
cheese,le fromage
egg,l'œuf
milk,le lait
pear,la poire
`;

const folder = mkdtempSync(join(tmpdir(), "gofish-"));

const browser = await launch();

/** @param {string} name */
function path(name) {
  return fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
}

/**
 * @param {"phone" | "terminal" | "paper"} kind
 * @param {Buffer} png
 */
function framed(kind, png) {
  return `<img class="${kind}" src="data:image/png;base64,${png.toString("base64")}">`;
}

/** @param {Page} page */
async function asPhone(page) {
  return framed("phone", await page.screenshot());
}

/**
 * @param {string} name
 * @param {string[]} images
 */
async function saveSideBySide(name, images) {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 100 } });
  await page.setContent(`<!doctype html>
    <style>
      body { display: flex; justify-content: space-evenly; align-items: center; margin: 16px 0 }
      .phone { width: 270px; border: 7px solid #22262e; border-radius: 26px }
      .terminal { border-radius: 10px }
      .paper { width: 300px; border: 1px solid #bbb }
    </style>${images.join("")}`);
  await page.screenshot({ path: path(name), quality: QUALITY, fullPage: true });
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

async function childsTurn() {
  const host = await Host.start("--kids --players 3 --seed 2 --pace 0");
  const page = await dealtToAnn(host);
  await makeMove(page);
  await page.locator("#hand button:enabled").first().waitFor();
  return asPhone(page).finally(() => host.stop());
}

async function beingAskedInSpanish() {
  const host = await Host.start("--kids --players 3 --seed 1 --pace 2000");
  const storageState = await (await sit(browser, host.links.tables[0], "Ana")).context().storageState();
  const page = await open(browser, host.links.tables[0], { locale: "es", storageState });
  await page.getByRole("button", { name: "Repartir", exact: true }).click();
  await page.locator(".wanted:visible").first().waitFor();
  return asPhone(page).finally(() => host.stop());
}

/**
 * One page of what `gofish print` makes, as Chromium prints it.
 * @param {string} ruleset
 * @param {number} number
 */
async function printed(ruleset, number) {
  execFileSync(PROGRAM, ["print", ruleset, "--output", "cards.html"], { cwd: folder, stdio: "ignore" });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, "cards.html")).href);
  const input = await page.pdf({ preferCSSPageSize: true, printBackground: true });
  return framed("paper", execFileSync("pdftoppm", ["-png", "-r", "72", "-f", `${number}`, "-singlefile"], { input }));
}

async function play() {
  const session = { folder, commands: ["gofish play --seed 12"], typed: "Marlin, any threes?", columns: 68, rows: 21 };
  await saveSideBySide("play", [framed("terminal", await terminalScreen(browser, session)), await childsTurn()]);
}

async function check() {
  writeFileSync(join(folder, "queens.rhai"), QUEENS);
  const session = { folder, commands: ["cat queens.rhai", "gofish check queens.rhai"], columns: 79, rows: 17 };
  await saveSideBySide("check", [framed("terminal", await terminalScreen(browser, session))]);
}

async function phones() {
  await saveSideBySide("phones", [await takingASeat(), await asking(), await beingAskedInSpanish()]);
}

async function cards() {
  writeFileSync(join(folder, "words.csv"), WORDS);
  const pages = [await printed("words.csv", 1), await printed("animals", 1), await printed("words.csv", 3)];
  await saveSideBySide("cards", pages);
}

async function hostsPage() {
  const host = await Host.start("animals --tables 3 --seed 1");
  await seat(host, 0, ["Ann", "Bob", "Cy", "Dee"]);
  await seat(host, 1, ["Eli", "Fay", "Gus"]);
  await seat(host, 2, ["Hal", "Ivy"]);
  const page = await open(browser, host.links.host, { viewport: { width: WIDTH, height: 560 } });
  await page.getByRole("button", { name: "Deal", exact: true }).first().click();
  await page.getByText("Playing.").waitFor();
  await page.getByText("Ivy").click();
  await page.screenshot({ path: path("host"), quality: QUALITY, fullPage: true });
  await host.stop();
}

await play();
await check();
await phones();
await cards();
await hostsPage();
await browser.close();
rmSync(folder, { recursive: true });

// Whole games, played by tapping.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Host, launch, makeMove, open, pageErrors, playToTheEnd, sit } from "./support.js";

const browser = await launch();
after(async () => {
  await browser.close();
  assert.deepEqual(pageErrors, []);
});

/** @param {string} folder */
function rulesetsIn(folder) {
  const files = readdirSync(new URL(`../../${folder}`, import.meta.url));
  return files.filter((file) => file.endsWith(".toml")).map((file) => file.replace(".toml", ""));
}

/**
 * @param {import("node:test").TestContext} context
 * @param {string} options
 * @param {string[]} names
 * @param {Record<string, string>} [files]
 */
async function deal(context, options, names, files) {
  const host = await Host.start(`${options} --seed 1 --pace 0`, files);
  const pages = [];
  context.after(async () => {
    await Promise.all(browser.contexts().map((each) => each.close()));
    await host.stop();
  });
  for (const name of names) pages.push(await sit(browser, host.links.tables[0], name));
  await pages[0].getByRole("button", { name: "Deal", exact: true }).click();
  return { host, pages };
}

for (const game of rulesetsIn("rulesets")) {
  test(`two people and a bot play ${game} to the end`, async (context) => {
    const { host, pages } = await deal(context, `${game} --players 3 --bots expert`, ["Ann", "Bob"]);
    await playToTheEnd(pages);
    const { status, winners } = await host.request("view");
    assert.equal(status, "over");
    for (const [seat, page] of pages.entries()) {
      const headline = await page.locator("#headline").innerText();
      assert.match(headline, /^Game over/);
      assert.equal(/\byou\b/.test(headline), winners.includes(seat));
    }
  });
}

for (const example of rulesetsIn("examples/house-rules")) {
  test(`one person plays ${example} to the end against bots`, async (context) => {
    const { host, pages } = await deal(context, `${example} --bots expert`, ["Ann"]);
    await playToTheEnd(pages);
    assert.equal((await host.request("view")).status, "over");
  });
}

test("a pupil types the match, and the teacher sees what was missed", async (context) => {
  const rows = [..."abcdefghijkl"].map((letter) => `word${letter},mot${letter}`);
  const files = { "words.csv": `English,French\n${rows.join("\n")}` };
  const { host, pages } = await deal(context, "words.csv --with quiz --bots random", ["Ann"], files);
  const [page] = pages;
  const nextAnswer = async () => {
    await makeMove(page);
    await page.locator("#typed:focus").waitFor();
    const [, language, letter] = /(word|mot)(\w)/.exec(await page.locator("#headline").innerText()) ?? [];
    return (language === "word" ? "mot" : "word") + letter;
  };

  const missed = await nextAnswer();
  await page.keyboard.type("oops\n");
  const teacher = await open(browser, host.links.host);
  await teacher.locator("#missed tr", { hasText: missed }).getByText("oops").waitFor();

  await page.keyboard.type(`${await nextAnswer()}\n`);
  await page.locator("#announcer", { hasText: "Right!" }).waitFor({ state: "attached" });
});

test("a list's words and people's names stay text", async (context) => {
  const rows = Array.from({ length: 8 }, (_, row) => `<img src=x${row}>,"</p><script>alert(${row})</script>"`);
  const files = { "words.csv": `English,French\n${rows.join("\n")}` };
  const { pages } = await deal(context, "words.csv", ["<i>Ann</i>", "<u>Bob</u>"], files);
  await pages[0].locator("#hand button").first().waitFor();
  assert.match(await pages[0].locator("#hand").innerText(), /</);
  assert.match(await pages[0].locator("#players").innerText(), /<u>Bob/);
  await playToTheEnd(pages);
  await pages[0].getByRole("button", { name: "What has happened" }).click();
  await pages[0].locator("#sheet").getByText("<img src=x").first().waitFor();
  assert.equal(await pages[0].locator("body :is(img, script, i, u)").count(), 0);
});

test("the rules, a hint, the review and the next deal are each a tap away", async (context) => {
  const { pages } = await deal(context, "pairs", ["Ann"]);
  const [page] = pages;
  await page.getByRole("button", { name: "Rules" }).click();
  await page.getByRole("heading", { name: "Setting up" }).waitFor();
  await page.getByRole("button", { name: "Close" }).click();

  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("#confirm:enabled").waitFor();
  const [, advised] = (await page.locator("#advice").innerText()).match(/^Ask Marlin for (\w+)\./) ?? [];
  assert.equal(await page.locator("#confirm").getAttribute("aria-label"), `Ask Marlin: ${advised}`);

  await playToTheEnd(pages);
  await page.getByRole("button", { name: "Review" }).click();
  await page.locator("#sheet p").first().waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Deal again" }).click();
  await makeMove(page);
});

test("a move can be made by keyboard, and a screen reader is told of it", async (context) => {
  const { pages } = await deal(context, "standard --players 3", ["Ann"]);
  const [page] = pages;
  await page.locator("#hint").waitFor();
  /** @param {string} selector */
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert(presses < 40, `Tab doesn't reach ${selector}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await tabTo("#hand button");
  assert.match((await page.locator("#hand :focus").getAttribute("aria-label")) ?? "", /^\w+ of \w+s$/);
  await tabTo("#players button");
  await tabTo("#confirm");
  await page.getByRole("log").getByText("You ask Marlin for").waitFor({ state: "attached" });
});

test("the child who is asked taps the reply, and the other's page waits for it", async (context) => {
  const { pages } = await deal(context, "--kids", ["Ann", "Bob"]);
  const replies = new Set();
  while (replies.size < 2) {
    const asker = await Promise.any(
      pages.map((page) =>
        page
          .locator("#hint")
          .waitFor()
          .then(() => page),
      ),
    );
    const asked = pages[1 - pages.indexOf(asker)];
    await makeMove(asker);
    const reply = asked.locator(".wanted:visible").first();
    await reply.waitFor();
    await asker
      .locator("#story")
      .getByText(/^You ask \w+ for the \w+\. $/)
      .waitFor();
    const isMiss = await asked.getByRole("button", { name: "Go fish!" }).isVisible();
    replies.add(isMiss);
    await reply.click();
    await asker.getByRole("log").locator("p").last().filter({ hasNotText: "You ask" }).waitFor({ state: "attached" });
  }
});

test("the hand is on the screen and nothing is cut off, from 320 pixels and with 16 players", async (context) => {
  const crowd = "--players 16 --set players.max=16 --set deck.copies=13 --set deal.cards=40 --set book.size=all";
  const { pages } = await deal(context, crowd, ["Ann"]);
  const [page] = pages;
  await page.locator("#hint").waitFor();
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [390, 844],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    const hand = await page.locator("#hand").boundingBox();
    assert(hand && hand.y + 50 < height, `at ${width} by ${height}, the hand starts at ${hand?.y}`);
    await page.locator("#hand button:enabled").last().click();
    await page.locator("#players button:enabled").last().click();
    await page.locator("#confirm:enabled").waitFor();
  }
});

test("a television shows the table and the code, and no hand", async (context) => {
  const { host } = await deal(context, "standard", ["Ann", "Bob"]);
  const television = await open(browser, host.links.tables[0], { viewport: { width: 1280, height: 720 } });
  await television.getByRole("button", { name: "Just watch" }).click();
  await television.locator("#passing .qr").waitFor();
  assert.equal(await television.locator("#players li").count(), 2);
  assert.equal(await television.locator("#hand button").count(), 0);
});

test("the host moves a seat to a new device, and prints a code for each table", async (context) => {
  const { host, pages } = await deal(context, "standard --tables 7", ["Ann", "Bob"]);
  const hostsPage = await open(browser, host.links.host);
  await hostsPage.getByText("Ann").click();
  await hostsPage.getByRole("button", { name: "Move to a new device" }).click();
  const tablet = await open(browser, await hostsPage.locator("#sheet .link").innerText());
  await tablet.locator("#me").getByRole("button", { name: /^Ann/ }).waitFor();
  await pages[0].getByText("may have been moved").waitFor();
  await pages[0].locator("#hand:empty").waitFor({ state: "attached" });

  await hostsPage.keyboard.press("Escape");
  const pdf = (await hostsPage.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/MediaBox/g)?.length, 2, "seven codes at four to a page");
});

test("the example client plays a whole game", async (context) => {
  const host = await Host.start("liar --pace 0");
  context.after(() => host.stop());
  const program = fileURLToPath(new URL("../../examples/client.mjs", import.meta.url));
  const client = spawn(process.execPath, [program, host.links.tables[0]], { stdio: "ignore" });
  const exited = once(client, "exit");
  await host.request("view?after=0");
  await fetch(`${host.links.host}/order`, { method: "POST", body: JSON.stringify({ table: 0, order: "deal" }) });
  assert.deepEqual(await exited, [0, null]);
  assert.equal((await host.request("view")).status, "over");
});

test("two people at one table play animals to the end, each in their own language", async (context) => {
  const { pages } = await deal(context, "animals --players 2", ["Ann", "Bob"]);
  for (const [seat, language] of ["he", "es"].entries()) {
    await pages[seat].locator("#language").selectOption(language);
    await pages[seat].locator(`html[lang=${language}] #hand .card`).first().waitFor();
  }
  assert.equal(await pages[0].locator("html").getAttribute("dir"), "rtl");
  assert.match(await pages[0].locator("#hand").innerText(), /[א-ת]/);
  await playToTheEnd(pages);
  assert.match(await pages[0].locator("#headline").innerText(), /[א-ת]/);
  assert.doesNotMatch(await pages[1].locator("main").innerText(), /Game over|Deal again|[א-ת]/);
});

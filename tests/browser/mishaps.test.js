// What goes wrong with phones and networks.

/** @import { AddressInfo, Socket } from "node:net" */
/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";
import { after, test } from "node:test";
import { Host, launch, makeMove, open, pageErrors, playToTheEnd, sit } from "./support.js";

const browser = await launch();
after(async () => {
  await browser.close();
  assert.deepEqual(pageErrors, []);
});

/** A page that waited for a dead request to time out would take longer. */
const SOONER_THAN_A_TIMEOUT = 9000;

/** With this seed and two players, the first to join starts. */
const GAME = "standard --seed 1 --pace 0";

/**
 * @param {import("node:test").TestContext} context
 * @param {string} [options]
 */
async function startHost(context, options = GAME) {
  const host = await Host.start(options);
  context.after(async () => {
    await Promise.all(browser.contexts().map((each) => each.close()));
    await host.stop();
  });
  return host;
}

/**
 * Seats Ann and Bob, and deals. It is Ann's turn.
 * @param {string} annsLink
 * @param {string} [bobsLink]
 */
async function dealToTwo(annsLink, bobsLink = annsLink) {
  const ann = await sit(browser, annsLink, "Ann");
  const bob = await sit(browser, bobsLink, "Bob");
  await ann.getByRole("button", { name: "Deal", exact: true }).click();
  await Promise.all([ann.locator("#hint").waitFor(), bob.locator("#hand button").first().waitFor()]);
  return { ann, bob };
}

/** @param {Page} page */
function hand(page) {
  return page.locator("#hand button").evaluateAll((cards) => cards.map((card) => card.getAttribute("data-name")));
}

/** @param {Page} page */
function hearsOfAnnsAsk(page) {
  return page.locator("#story").getByText("Ann asks you for").waitFor({ timeout: SOONER_THAN_A_TIMEOUT });
}

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return /** @type {AddressInfo} */ (server.address()).port;
}

test("a page whose connection has died in silence catches up as soon as it is seen again", async (context) => {
  const host = await startHost(context);
  const link = new URL(host.links.tables[0]);
  /** @type {Socket[]} */
  const sockets = [];
  const wifi = createServer((phone) => {
    const server = connect(Number(link.port), "127.0.0.1");
    for (const socket of [phone, server]) sockets.push(socket.on("error", () => {}).unref());
    phone.pipe(server).pipe(phone);
  });
  const { ann, bob } = await dealToTwo(link.href, `http://127.0.0.1:${await listen(wifi)}${link.pathname}`);

  // Every connection is dead, the idle ones too.
  for (const socket of sockets) socket.unpipe();
  await makeMove(ann);
  assert.doesNotMatch(await bob.locator("#story").innerText(), /Ann asks/);
  await bob.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await hearsOfAnnsAsk(bob);
});

test("being offline is shown, and the page keeps trying", async (context) => {
  const host = await startHost(context);
  const { ann, bob } = await dealToTwo(host.links.tables[0]);
  let failures = 0;
  await bob.route(/view/, (route) => (++failures <= 3 ? route.abort() : route.continue()));
  await bob.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await bob.getByText("Offline").waitFor();
  await makeMove(ann);
  await hearsOfAnnsAsk(bob);
  await bob.getByText("Offline").waitFor({ state: "hidden" });
});

test("a reloaded page and a second tab have the same seat, and either can play", async (context) => {
  const host = await startHost(context);
  const { ann, bob } = await dealToTwo(host.links.tables[0]);
  assert.equal(await ann.evaluate(() => isSecureContext), false);
  const cards = await hand(ann);
  const secondTab = await ann.context().newPage();
  for (const page of [ann, secondTab]) {
    await page.goto(ann.url());
    await page.locator("#hint").waitFor();
    assert.deepEqual(await hand(page), cards);
  }
  await makeMove(secondTab);
  await hearsOfAnnsAsk(bob);
  await ann.bringToFront();
  await ann.locator("#story").getByText("You ask Bob").waitFor();
});

test("a move whose reply is lost is played once, however often it is tapped", async (context) => {
  const host = await startHost(context);
  const { ann } = await dealToTwo(host.links.tables[0]);
  await ann.route(/view/, (route) => route.abort());
  await ann.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ann.route(/act$/, async (route) => {
    const sent = route.request();
    const token = sent.headers().authorization.replace("Bearer ", "");
    await host.request("act", { body: sent.postDataJSON(), token });
    await route.abort();
  });
  await ann.locator("#hand button:enabled").last().click();
  for (let taps = 0; taps < 3; taps++) await ann.locator("#confirm:enabled").click();
  await ann.getByText("didn't get through").waitFor();
  const { news } = await host.request("view");
  assert.equal(JSON.stringify(news).match(/Ann asks/g)?.length, 1);
});

test("open pages go on by themselves when a killed host is resumed", async (context) => {
  const host = await startHost(context);
  const { ann, bob } = await dealToTwo(host.links.tables[0]);
  await makeMove(ann);
  await hearsOfAnnsAsk(bob);
  await host.kill();
  await bob.getByText("Offline").waitFor();
  await host.run("--resume");
  await Promise.all([ann, bob].map((page) => page.getByText("Offline").waitFor({ state: "hidden" })));
  await playToTheEnd([ann, bob]);
});

for (const stripsPath of [true, false]) {
  test(`a proxy serves it under a path, which it ${stripsPath ? "strips" : "keeps"}`, async (context) => {
    const prefix = "/games/fish";
    let port = 0;
    const proxy = createHttpServer((incoming, outgoing) => {
      const { method, headers, url = "" } = incoming;
      if (!url.startsWith(`${prefix}/`)) return outgoing.writeHead(404).end();
      const path = stripsPath ? url.slice(prefix.length) : url;
      const onward = request({ host: "127.0.0.1", port, method, headers, path, agent: false }, (reply) => {
        reply.pipe(outgoing.writeHead(reply.statusCode ?? 500, reply.headers));
      });
      return incoming.pipe(onward.on("error", () => outgoing.destroy()));
    });
    context.after(() => proxy.closeAllConnections());

    // The port can't be read from the links once they are the proxy's.
    const host = await startHost(context, "easy --seed 1 --pace 0");
    port = Number(new URL(host.links.host).port);
    await host.kill();
    await host.run(`--resume --url http://127.0.0.1:${await listen(proxy)}${prefix}/`);
    assert.match(host.links.tables[0], /\/games\/fish\/\w{6}$/);
    const { ann, bob } = await dealToTwo(host.links.tables[0]);
    assert.equal(await ann.locator("#hand .sign").count(), 0, "every face has come");
    await playToTheEnd([ann, bob]);
  });
}

test("the others see that a player has gone, and after a minute let a bot stand in", async (context) => {
  const host = await startHost(context);
  const { ann, bob } = await dealToTwo(host.links.tables[0]);
  const link = ann.url();
  await ann.goto("about:blank");
  await bob.getByRole("heading", { name: "Waiting for Ann, who is away." }).waitFor();
  await bob.getByRole("button", { name: "Let a bot stand in" }).click({ timeout: 90_000 });
  await bob.locator("#hint").waitFor();

  await ann.goto(link);
  await bob.locator("#players .tag").first().waitFor({ state: "detached" });
  assert.equal((await host.request("view")).players[0].bot, false);
});

test("someone who comes to a full table is told so, before the deal and after it", async (context) => {
  const host = await startHost(context, `${GAME} --players 2`);
  const [link] = host.links.tables;
  const ann = await sit(browser, link, "Ann");
  await sit(browser, link, "Bob");
  const late = await open(browser, link);
  await late.getByRole("heading", { name: "This table is full." }).waitFor();
  await ann.getByRole("button", { name: "Deal", exact: true }).click();
  await late.locator("#game").getByText("This table is full.").waitFor();
});

test("a page whose table a new host doesn't have says so", async (context) => {
  const host = await startHost(context);
  const [link] = host.links.tables;
  const ann = await sit(browser, link, "Ann");
  await host.kill();
  await host.run(`${GAME} --bind 127.0.0.1 --port ${new URL(link).port}`);
  await ann.getByText("There is no such table.").first().waitFor();
});

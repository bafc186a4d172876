// The host's page. The server draws each table, and this keeps them fresh and sends the orders.

import { byId, notice, openSheet, sleep } from "./dom.js";
import { Refused, request } from "./request.js";

const REFRESH_TIME = 1000;

const standings = [...document.querySelectorAll(".standing")];

/** @type {string[]} Each table's HTML, as last drawn. */
let drawn = [];
let drawnMissed = "";

async function refresh() {
  try {
    /** @type {string[]} */
    const tables = await request("tables");
    for (const [table, html] of tables.entries()) {
      if (html !== drawn[table]) redraw(standings[table], html);
    }
    drawn = tables;
    /** @type {string} */
    const missed = await request("missed");
    if (missed !== drawnMissed) byId("missed").innerHTML = missed;
    drawnMissed = missed;
    byId("offline").hidden = true;
  } catch {
    byId("offline").hidden = false;
  }
}

/**
 * Whichever people's buttons were open stay open, and the focus stays where it was.
 * @param {Element} standing
 * @param {string} html
 */
function redraw(standing, html) {
  const people = () => [...standing.querySelectorAll("details")];
  const controls = () => /** @type {HTMLElement[]} */ ([...standing.querySelectorAll("summary, button")]);
  const open = people().flatMap((person) => (person.open ? [person.dataset.name] : []));
  const focused = controls().findIndex((control) => control === document.activeElement);
  standing.innerHTML = html;
  for (const person of people()) person.open = open.includes(person.dataset.name);
  controls()[focused]?.focus();
}

/** @param {HTMLButtonElement} button */
async function giveOrder(button) {
  const { order, confirm: question } = button.dataset;
  if (question && !confirm(question)) return;
  const table = Number(button.closest("section")?.dataset.table);
  const name = button.closest("details")?.dataset.name;
  try {
    /** @type {string | null} */
    const newLink = await request("order", { body: { table, order, name } });
    if (newLink) openSheet(name ?? "", [document.createRange().createContextualFragment(newLink)]);
  } catch (error) {
    if (error instanceof Refused) notice(error.message);
  }
}

byId("tables").addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  await giveOrder(button);
  await refresh();
});

byId("deal-all").addEventListener("click", async () => {
  const buttons = [...byId("tables").querySelectorAll("button")];
  await Promise.all(buttons.filter((button) => button.dataset.order === "deal").map(giveOrder));
  await refresh();
});

byId("print").addEventListener("click", () => print());

for (;;) {
  await refresh();
  await sleep(REFRESH_TIME);
}

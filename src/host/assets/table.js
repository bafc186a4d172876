// A table's page. Each view that arrives is told, and then drawn.

/** @import { View } from "./types.js" */
import { loadFaces } from "./cards.js";
import { follow, send } from "./connection.js";
import { byId } from "./dom.js";
import { drawLobby } from "./lobby.js";
import { drawPiles } from "./players.js";
import "./sheets.js";
import { clearStage, recap, showEnding, tell } from "./story.js";
import { drawTurn } from "./turn.js";
import { announce } from "./voice.js";

/** A page that is further behind than either of these skips to how things stand. */
const MOST_SENTENCES_TOLD = 24;
const MOST_VIEWS_BEHIND = 4;

/** @type {View[]} Those that have arrived but haven't been shown. */
const queue = [];

/** @type {WeakSet<View>} Those whose news is old, since the page has only just caught up. */
const caughtUp = new WeakSet();

/** @type {View | null} */
let shown = null;
let isShowing = false;

/**
 * @param {View} view
 * @param {boolean} isFresh
 */
async function receive(view, isFresh) {
  if (isFresh || view.news.length > MOST_SENTENCES_TOLD) {
    const lastParagraph = view.news.map((item) => item.startsParagraph).lastIndexOf(true);
    view.news = view.news.slice(Math.max(lastParagraph, 0));
    caughtUp.add(view);
  }
  queue.push(view);
  if (isShowing) return;
  isShowing = true;
  try {
    for (let next = queue.shift(); next; next = queue.shift()) await show(next);
  } finally {
    isShowing = false;
  }
}

/** @param {View} view */
async function show(view) {
  await loadFaces(view);
  const isNewHand = shown?.deal !== view.deal;
  if (isNewHand) clearStage();
  if (caughtUp.has(view) || document.hidden || queue.length > MOST_VIEWS_BEHIND) {
    recap(view);
  } else if (view.news.length > 0) {
    // Until the news is told, the table stays as it was, and no move can be made.
    const before = isNewHand || !shown ? { ...view, awaited: null, winners: [] } : shown;
    draw({ ...before, status: "playing", prompt: null, headline: "", offersStandIn: false });
    await tell(view, queue);
  }
  draw(view);

  const hasEnded = view.status === "over" || view.status === "fault";
  if (hasEnded && (isNewHand || shown?.status !== view.status)) showEnding(view);
  if (!view.prompt && view.status !== "over" && view.news.length === 0 && view.headline !== shown?.headline) {
    announce(view.headline);
  }
  shown = view;
  byId("app").dataset.revision = String(view.revision);
}

/** @param {View} view */
function draw(view) {
  const hasEnded = view.status === "over" || view.status === "fault";
  byId("app").dataset.status = view.status;
  byId("game").classList.toggle("watching", view.you === null);
  byId("again").hidden = !hasEnded || !view.hasJoined;
  byId("review").hidden = view.status !== "over" || view.you === null;
  byId("stand-in").hidden = !view.offersStandIn;
  drawLobby(view);
  drawPiles(view);
  drawTurn(view);
}

byId("stand-in").addEventListener("click", () => send("page/stand-in"));
follow(receive);

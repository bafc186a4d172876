// Telling the news: a line of words, a scene in the middle, and cards that fly.

/** @import { NewsItem, Scene, Transfer, View } from "./types.js" */
import { MOST_CARDS_DRAWN, back, face, wantedCard } from "./cards.js";
import { send } from "./connection.js";
import { byId, make, sleep, words } from "./dom.js";
import { avatar, elementAt } from "./players.js";
import { announce, isSpeaking, speak } from "./voice.js";

/** A move is about three scenes, and should be told within the pause before the next. */
const SCENES_IN_A_MOVE = 3;
const LONGEST_BEAT = 1200;
const FLIGHT_TIME = 450;
const FLIGHT_STAGGER = 70;

/** Longer than the server waits for a child's tap, in case its word doesn't come. */
const REPLY_TIMEOUT = 15_000;
const SPEECH_TIMEOUT = 6000;
const CHECK_INTERVAL = 50;

const CONFETTI = ["⭐", "✨", "🐟", "🫧", "🎉"];

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Tells a view's news, one sentence at a time.
 * @param {View} view
 * @param {View[]} later The views that have come since. It grows while this runs.
 */
export async function tell(view, later) {
  for (const item of view.news) {
    const { scene } = item;
    if (scene && isReply(scene)) await awaitReply(view, scene, later);
    show(view, item);
    announce(item.spoken);

    const backlog = later.filter((next) => next.news.length > 0).length;
    const beat = Math.min(view.pace / SCENES_IN_A_MOVE, LONGEST_BEAT) / (1 + backlog);
    if (scene) animate(view, scene);
    await sleep(scene?.kind === "book" ? 2 * beat : beat);
    if (backlog === 0) await until(() => !isSpeaking(), SPEECH_TIMEOUT);
  }
}

/**
 * Shows how the news ended, without telling it.
 * @param {View} view
 */
export function recap(view) {
  for (const item of view.news) show(view, item);
}

export function clearStage() {
  byId("story").replaceChildren();
  byId("stage").replaceChildren();
}

/**
 * @param {View} view
 * @param {NewsItem} item
 */
function show(view, { text, startsParagraph, scene }) {
  if (startsParagraph) clearStage();
  byId("story").append(`${text} `);
  byId("story").scrollTop = byId("story").scrollHeight;
  if (!scene) return;

  const stage = byId("stage");
  const picture = (/** @type {number} */ seat) => avatar(view.players[seat]);
  if (scene.kind === "ask") {
    const target = scene.target === null ? make("span.avatar", {}, "👥") : picture(scene.target);
    const bubble = make("div.bubble", {}, wantedCard(scene.wanted), make("b", {}, "?"));
    stage.replaceChildren(picture(scene.player), bubble, target);
  } else if (scene.kind === "miss" && !stage.querySelector(".verdict")) {
    stage.append(make("div.verdict.miss", {}, make("span", {}, "🎣"), make("bdi", {}, scene.words)));
  } else if (scene.kind === "transfer" && scene.isAnswer) {
    stage.querySelector(".verdict")?.remove();
    stage.append(make("div.verdict.hit", {}, make("span", {}, "✅"), `×${scene.count}`));
  } else if (scene.kind === "book" || scene.kind === "show") {
    const cards = make("div.fanned", {}, ...scene.cards.slice(0, MOST_CARDS_DRAWN).map(face));
    const sign = scene.kind === "book" ? "⭐" : scene.isLucky ? "🍀" : "👀";
    stage.replaceChildren(picture(scene.player), cards, make("span.prize", {}, sign));
  }
}

/**
 * Puts the winners in the middle.
 * @param {View} view
 */
export function showEnding(view) {
  const winners = view.winners.map((seat) => avatar(view.players[seat]));
  byId("stage").replaceChildren(make("span.prize.trophy", {}, winners.length > 0 ? "🏆" : "🏁"), ...winners);
  if (winners.length > 0) celebrate(40);
}

/**
 * @param {View} view
 * @param {Scene} scene
 */
function animate(view, scene) {
  if (scene.kind === "transfer") {
    if (scene.from === view.you) hideFromHand(scene.cards);
    fly(view, scene);
  } else if (scene.kind === "book") {
    if (scene.player === view.you) hideFromHand(scene.cards);
    celebrate(14);
  }
}

/**
 * The elements of the hand that show these cards.
 * @param {string[]} names
 */
function slotsOf(names) {
  const slots = [...byId("hand").querySelectorAll("button")];
  return names.flatMap((name) => {
    const index = slots.findIndex((slot) => slot.dataset.name === name);
    return index < 0 ? [] : slots.splice(index, 1);
  });
}

/** @param {string[]} names */
function hideFromHand(names) {
  for (const slot of slotsOf(names)) slot.classList.add("gone");
}

/** @param {Element} element */
function center(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {View} view
 * @param {Transfer} transfer
 */
function fly(view, { from, to, cards, count }) {
  const start = center(elementAt(view, from));
  const end = center(elementAt(view, to));
  for (let index = 0; index < Math.min(count, MOST_CARDS_DRAWN); index++) {
    const card = index < cards.length ? face(cards[index]) : back();
    const midway = `translate(${(start.x + end.x) / 2 + 14 * index}px, ${(start.y + end.y) / 2}px)`;
    const path = [
      { transform: `translate(${start.x}px, ${start.y}px) scale(0.5) rotate(-12deg)` },
      { transform: `${midway} scale(1.15) rotate(4deg)` },
      { transform: `translate(${end.x}px, ${end.y}px) scale(0.5) rotate(10deg)`, opacity: 0.6 },
    ];
    playEffect(make("div.flying", {}, card), path, FLIGHT_TIME + 200, index * FLIGHT_STAGGER);
  }
}

/** @param {number} pieces */
function celebrate(pieces) {
  const { x, y } = center(byId("stage"));
  for (let piece = 0; piece < pieces; piece++) {
    const angle = (2 * Math.PI * piece) / pieces;
    const reach = (4 + 6 * Math.random()) * pieces + 50;
    const path = [
      { transform: `translate(${x}px, ${y}px) scale(0.3)` },
      { opacity: 1, offset: 0.7 },
      { transform: `translate(${x + reach * Math.cos(angle)}px, ${y + reach * Math.sin(angle)}px)`, opacity: 0 },
    ];
    playEffect(make("span.confetti", {}, CONFETTI[piece % CONFETTI.length]), path, 2 * FLIGHT_TIME + 20 * pieces, 0);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} path
 * @param {number} duration
 * @param {number} delay
 */
function playEffect(element, path, duration, delay) {
  if (prefersStillness.matches) return;
  byId("effects").append(element);
  const animation = element.animate(path, { duration, delay, easing: "ease-out", fill: "both" });
  animation.addEventListener("finish", () => element.remove());
}

/** @param {Scene} scene */
function isReply(scene) {
  return scene.kind === "miss" || (scene.kind === "transfer" && scene.isAnswer);
}

/**
 * Holds the story until the child who was asked has tapped, or the server has stopped waiting.
 * @param {View} view
 * @param {Scene} scene
 * @param {View[]} later
 */
async function awaitReply(view, scene, later) {
  const replier = scene.kind === "transfer" ? scene.from : scene.player;
  if (typeof replier !== "number" || !view.replying.includes(replier)) return;
  const hasMovedOn = () => later.some((next) => next.news.length > 0 || !next.replying.includes(replier));
  if (replier !== view.you) {
    await until(hasMovedOn, REPLY_TIMEOUT);
    return;
  }

  const buttons = scene.kind === "transfer" ? slotsOf(scene.cards) : [];
  const reply = /** @type {HTMLButtonElement} */ (byId("reply"));
  if (buttons.length === 0) {
    reply.replaceChildren(make("span.icon", {}, "🎣"), scene.kind === "miss" ? scene.words : words("done"));
    buttons.push(reply);
  }
  const instruction = buttons[0] === reply ? "" : words("handOver");
  byId("headline").textContent = instruction;
  speak(instruction, { interrupts: false });

  const listening = new AbortController();
  const tap = () => {
    listening.abort();
    send("page/reply");
  };
  for (const button of buttons) {
    button.hidden = false;
    button.disabled = false;
    button.classList.add("wanted");
    button.addEventListener("click", tap, { signal: listening.signal });
  }
  await until(() => listening.signal.aborted || hasMovedOn(), REPLY_TIMEOUT);
  listening.abort();
  reply.hidden = true;
  byId("headline").textContent = "";
}

/**
 * @param {() => boolean} isDone
 * @param {number} timeout
 */
async function until(isDone, timeout) {
  const deadline = Date.now() + timeout;
  while (!isDone() && Date.now() < deadline) await sleep(CHECK_INTERVAL);
}

// Cards as they are drawn. Their faces come from the server, and are those of the printed cards.

/** @import { View, Wanted } from "./types.js" */
import { ask } from "./connection.js";
import { byId, make } from "./dom.js";
import { address } from "./request.js";

/** With more options than this, each is only a name, so that a large deck isn't fetched whole. */
export const MOST_OPTIONS_DRAWN = 64;

/** Of a pile or a transfer, only so many cards are drawn. */
export const MOST_CARDS_DRAWN = 12;

/** @type {Map<string, Element>} By the card's name. */
const faces = new Map();

/** The deck may differ from one hand to the next, since the table's size may. */
let facesDeal = 0;

/**
 * Fetches the faces of all the cards that a view shows. One that doesn't come is drawn as its name.
 * @param {View} view
 */
export async function loadFaces(view) {
  if (view.deal !== facesDeal) faces.clear();
  facesDeal = view.deal;
  const missing = [...new Set(namesIn(view))].filter((name) => !faces.has(name));
  await Promise.allSettled(missing.map(loadFace));
}

/** @param {View} view */
function* namesIn(view) {
  for (const card of view.hand) yield card.name;
  for (const pile of view.piles) yield* pile.cards.slice(0, MOST_CARDS_DRAWN);
  for (const player of view.players) yield* player.books.flatMap((book) => book.slice(0, 1));
  for (const { scene } of view.news) {
    if (scene && "cards" in scene) yield* scene.cards.slice(0, MOST_CARDS_DRAWN);
    if (scene?.kind === "ask" && scene.wanted.card) yield scene.wanted.card;
  }
  const options = view.prompt?.options ?? [];
  for (const option of options.length > MOST_OPTIONS_DRAWN ? [] : options) {
    if (option.kind === "card") yield option.label;
    if (option.kind === "ask" && option.wanted.card) yield option.wanted.card;
  }
}

/** @param {string} name */
async function loadFace(name) {
  const query = `card=${encodeURIComponent(name)}`;
  const template = document.createElement("template");
  template.innerHTML = await ask(`page/face?${query}`);
  const card = template.content.children[0];
  card.querySelector("img")?.setAttribute("src", address(`page/image?${query}&lang=${document.documentElement.lang}`));
  faces.set(name, card);
}

/** @param {string} name */
export function face(name) {
  const known = faces.get(name);
  if (!known) return sign(name, null);
  const card = /** @type {HTMLElement} */ (document.importNode(known, true));
  card.setAttribute("aria-hidden", "true");
  // The security policy forbids styles in markup, but lets a script set them.
  for (const part of card.querySelectorAll("[data-style]")) {
    /** @type {HTMLElement} */ (part).style.cssText = part.getAttribute("data-style") ?? "";
  }
  return card;
}

export function back() {
  const template = /** @type {HTMLTemplateElement} */ (byId("back"));
  return document.importNode(template.content.children[0], true);
}

/** @param {Wanted} wanted */
export function wantedCard(wanted) {
  return wanted.card ? face(wanted.card) : sign(wanted.sign, wanted.color);
}

/**
 * A card that has only a word or a picture on it.
 * @param {string} text
 * @param {string | null} color
 */
function sign(text, color) {
  const card = make("div.card.sign", { "aria-hidden": "true" }, make("bdi", {}, text));
  card.style.cssText = color ?? "";
  card.style.setProperty("--letters", String(Math.max(...text.split(" ").map((word) => [...word].length))));
  card.style.setProperty("--length", String([...text].length));
  return card;
}

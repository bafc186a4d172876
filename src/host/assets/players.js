// The players and the piles.

/** @import { Choice } from "./choice.js" */
/** @import { Pile, Player, Spot, View } from "./types.js" */
import { MOST_CARDS_DRAWN, back, face } from "./cards.js";
import { byId, fill, make, words } from "./dom.js";

/** With more players than these, the seats are drawn smaller. */
const CROWD = 5;
const THRONG = 9;

const PICTURES = [...document.querySelectorAll("#pictures span")].map((picture) => picture.textContent ?? "");

/** @param {{ picture: number }} player */
export function avatar({ picture }) {
  return make("span.avatar", { "aria-hidden": "true", "data-hue": picture % 8 }, PICTURES[picture]);
}

/**
 * The words that go beside a player's name.
 * @param {Player} player
 */
export function tags(player) {
  const names = [player.bot && "bot", player.isAway && "away", player.isOut && "out"];
  return names.flatMap((name) => (name ? [make(`span.tag.${name}`, {}, words(name))] : []));
}

/**
 * @param {View} view
 * @param {Choice | null} choice
 */
export function drawPlayers(view, choice) {
  const count = view.players.length;
  const { you } = view;
  // The others sit as they do round the table, from your left.
  const seats = view.players.map((_, steps) => (steps + (you ?? 0)) % count).filter((seat) => seat !== you);
  byId("players").dataset.size = count > THRONG ? "throng" : count > CROWD ? "crowd" : "few";
  fill(
    byId("players"),
    seats.map((seat) => make("li", {}, seatButton(view, seat, choice))),
  );
  fill(byId("me"), you === null ? [] : [seatButton(view, you, null)]);
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Choice | null} choice
 */
function seatButton(view, seat, choice) {
  const player = view.players[seat];
  const isTarget = choice?.targets.includes(seat) ?? false;
  const marks = tags(player);
  const name = seat === view.you ? `${player.name} (${words("you")})` : player.name;
  const button = make(
    "button.seat",
    {
      "data-key": seat,
      "data-team": player.team,
      disabled: !isTarget,
      "aria-pressed": isTarget && String(choice?.target === seat),
      "aria-current": view.awaited === seat && "true",
      "aria-label": [name, ...marks.map((mark) => mark.textContent), player.spoken].join(", "),
    },
    avatar(player),
    make("bdi.who", {}, player.name),
    make(
      "span.counts",
      {},
      make("span.held", {}, String(player.cards)),
      make("span", {}, `⭐${player.points}`),
      player.handsWon > 0 && make("span.won", {}, `🏆${player.handsWon}`),
    ),
    make("span.tags", {}, ...marks),
    make("span.books", {}, ...player.books.flatMap((book) => book.slice(0, 1)).map(face)),
  );
  button.classList.toggle("winner", view.winners.includes(seat));
  button.classList.toggle("faded", player.isAway || player.isOut);
  return button;
}

/** @param {View} view */
export function drawPiles(view) {
  fill(byId("piles"), view.piles.map(pile));
  fill(
    byId("lines"),
    view.lines.map((line) => make("li", { dir: "auto" }, line)),
  );
}

/** @param {Pile} pile */
function pile({ name, isPond, count, cards, spoken }) {
  const stack = Array.from({ length: Math.min(count, 3) }, back);
  const drawn = cards.length > 0 ? cards.slice(0, MOST_CARDS_DRAWN).map(face) : stack;
  const kind = cards.length > 0 ? "div.spread" : "div.stack";
  return make(
    isPond ? "li.pile.pond" : "li.pile",
    { "data-name": name },
    make(kind, {}, ...drawn),
    make("span.label", {}, make("bdi", {}, name), " ", make("b", { "aria-hidden": "true" }, String(count))),
    make("span.unseen", {}, `: ${spoken}`),
  );
}

/**
 * The element at which cards leave or arrive.
 * @param {View} view
 * @param {Spot} spot
 */
export function elementAt(view, spot) {
  if (spot === view.you) return byId("hand");
  const element =
    typeof spot === "number"
      ? byId("players").querySelector(`[data-key="${spot}"] .avatar`)
      : [...byId("piles").children].find((item) => item.getAttribute("data-name") === spot);
  return element ?? byId("piles");
}

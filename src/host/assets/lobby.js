// Taking a seat, and waiting for the deal.

/** @import { View } from "./types.js" */
import { askOrSay, send, setToken } from "./connection.js";
import { byId, fill, make, words } from "./dom.js";
import { avatar, tags } from "./players.js";

const form = /** @type {HTMLFormElement} */ (byId("join"));
const name = /** @type {HTMLInputElement} */ (byId("name"));
const pictures = [...byId("pictures").querySelectorAll("input")];

/** Someone who only watches, such as a television, isn't asked for a name. */
let isWatching = false;
let isJoining = false;

/** @type {View} */
let view;

/**
 * Shows the lobby or the game, whichever this device should see.
 * @param {View} newView
 */
export function drawLobby(newView) {
  view = newView;
  const isLobby = view.deal === 0;
  const maySit = !view.hasJoined && view.hasRoom;
  form.hidden = !maySit || isWatching;
  byId("gathering").hidden = !isLobby;
  byId("lobby").hidden = !isLobby && form.hidden;
  byId("game").hidden = isLobby;
  byId("deal").hidden = !view.hasJoined;
  byId("sit").hidden = !maySit || !isWatching;
  byId("sit-down").hidden = !maySit || !isWatching;
  const isShutOut = !view.hasJoined && !view.hasRoom;
  byId("lobby-headline").textContent = isShutOut ? words("full") : view.headline;

  const guests = view.players.map((player) =>
    make("li", {}, avatar(player), make("bdi", {}, player.name), ...tags(player)),
  );
  fill(byId("guests"), guests);
  byId("latecomers").hidden = view.latecomers.length === 0 && !isShutOut;
  const latecomers = view.latecomers.flatMap((guest) => [avatar(guest), make("bdi", {}, guest.name)]);
  byId("latecomers").replaceChildren(...(isShutOut ? [words("full")] : [words("nextDeal"), ...latecomers]));

  for (const [position, picture] of pictures.entries()) picture.disabled = view.takenPictures.includes(position);
  if (!pictures.some((picture) => picture.checked && !picture.disabled)) {
    const free = pictures.find((picture) => !picture.disabled);
    if (free) free.checked = true;
  }
}

/** @param {boolean} watches */
function setWatching(watches) {
  isWatching = watches;
  drawLobby(view);
  if (!watches) name.focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isJoining) return;
  isJoining = true;
  const picture = pictures.findIndex((input) => input.checked);
  const seat = await askOrSay("join", { name: name.value, picture: picture < 0 ? null : picture });
  isJoining = false;
  if (seat) setToken(seat.token);
});

byId("watch").addEventListener("click", () => setWatching(true));
for (const id of ["sit", "sit-down"]) byId(id).addEventListener("click", () => setWatching(false));
for (const id of ["deal", "again"]) byId(id).addEventListener("click", () => send("deal"));

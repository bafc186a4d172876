// The hand, and making a move: tap a card, tap a player, confirm.

/** @import { Hint, Option, View } from "./types.js" */
import { MOST_OPTIONS_DRAWN, face, wantedCard } from "./cards.js";
import { Choice } from "./choice.js";
import { askOrSay, send } from "./connection.js";
import { buttonById, byId, fill, make, onTap, openSheet, words } from "./dom.js";
import { avatar, drawPlayers } from "./players.js";
import { announce, speak } from "./voice.js";

const STEP_WORDS = { card: "pickCard", wanted: "pickWanted", player: "pickPlayer", confirm: "done" };

const typed = /** @type {HTMLInputElement} */ (byId("typed"));

/** @type {View} */
let view;

/** @type {Choice | null} */
let choice = null;

/** The prompt whose answer is on its way, or has been played. */
let answered = -1;

/** @param {View} newView */
export function drawTurn(newView) {
  view = newView;
  const { prompt } = view;
  if (!prompt || prompt.id === answered) {
    choice = null;
  } else if (choice?.prompt.id !== prompt.id) {
    choice = new Choice(prompt, view.hand);
    byId("advice").hidden = true;
    announce(prompt.text);
    // The button that made the last move is gone, so a keyboard starts again from here.
    if (document.activeElement === document.body) byId("headline").focus({ preventScroll: true });
    typed.value = "";
  }
  const wasTyping = !byId("quiz").hidden;
  draw();
  if (choice?.prompt.typed && !wasTyping) typed.focus();
}

function draw() {
  const isQuiz = choice?.prompt.typed ?? false;
  byId("game").dataset.step = isQuiz ? "" : (choice?.step ?? "");
  byId("headline").textContent = choice?.prompt.text ?? view.headline;
  byId("hint").hidden = !choice;
  byId("decline").hidden = choice?.prompt.min !== 0 || isQuiz;
  byId("quiz").hidden = !isQuiz;
  byId("give-up").hidden = !isQuiz;
  if (!choice) byId("advice").hidden = true;
  drawPlayers(view, choice);
  drawHand();
  fill(byId("options"), choice?.laidOut.map(optionButton) ?? []);
  drawConfirm();
}

function drawHand() {
  /** @type {HTMLElement[]} */
  const groups = [];
  for (const [position, card] of view.hand.entries()) {
    const isLegal = Boolean(choice?.byCard[position].length);
    const drawn = face(card.name);
    const previous = view.hand[position - 1];
    // A card may be partly covered only if its corner, or the card on top of it, says what it is.
    const mayOverlap = card.details.length === 0 && (previous?.name === card.name || drawn.querySelector(".french"));
    if (previous?.cluster !== card.cluster || !mayOverlap) groups.push(make("div.fan"));
    const attributes = {
      "data-key": position,
      "data-name": card.name,
      disabled: !isLegal,
      "aria-pressed": isLegal && String(choice?.hasCard(position)),
      "aria-label": card.spoken,
    };
    groups[groups.length - 1].append(make("button.slot", attributes, drawn, ...caption(card.details)));
  }
  // Each card that is covered takes about a third of the room.
  const breadth = groups.length + (view.hand.length - groups.length) / 3;
  byId("hand").style.setProperty("--breadth", String(Math.max(breadth, 1)));
  fill(byId("hand"), groups);
}

/** @param {Option} option */
function optionButton(option) {
  const isPicked = choice?.picks.includes(option.id) ?? false;
  const attributes = { "data-key": option.id, "aria-pressed": String(isPicked) };
  if (option.kind === "text") {
    return make(isPicked ? "button.move.advised" : "button.move", { "data-key": option.id, dir: "auto" }, option.label);
  }
  if (option.kind === "player") {
    return make("button.move", attributes, avatar(view.players[option.player]), make("bdi", {}, option.label));
  }
  const spoken = option.kind === "ask" ? option.wanted.spoken : option.spoken;
  if (choice && choice.prompt.options.length > MOST_OPTIONS_DRAWN) {
    return make("button.move", { ...attributes, "aria-label": spoken, dir: "auto" }, option.label);
  }
  const drawn = option.kind === "ask" ? [wantedCard(option.wanted)] : [face(option.label), ...caption(option.details)];
  return make("button.slot", { ...attributes, "aria-label": spoken }, ...drawn);
}

/** @param {string[]} details */
function caption(details) {
  return details.map((detail) => make("span.caption", { dir: "auto" }, detail));
}

function drawConfirm() {
  const button = buttonById("confirm");
  button.hidden = !choice?.needsConfirming;
  button.disabled = choice?.step !== "confirm";
  button.removeAttribute("aria-label");
  if (!choice) return;
  const { ask, step, target } = choice;
  if (step !== "confirm" || !ask) {
    const icon = make("span.icon", { "aria-hidden": "true" }, step === "confirm" ? "👍" : "👆");
    button.replaceChildren(icon, words(STEP_WORDS[step]));
    return;
  }
  const asked = target === null ? null : view.players[target];
  const whom = asked?.name ?? words("everyone");
  const picture = asked ? avatar(asked) : make("span.avatar", {}, "👥");
  button.replaceChildren(words("ask"), picture, make("bdi.who", {}, whom), wantedCard(ask.wanted), "?");
  button.setAttribute("aria-label", `${words("ask")} ${whom}: ${ask.wanted.spoken}`);
}

/** @param {{ pick: number[] } | { text: string }} answer */
async function submit(answer) {
  if (!choice) return;
  const made = choice;
  answered = made.prompt.id;
  drawTurn(view);
  if (await send("act", { prompt: made.prompt.id, ...answer, target: made.target })) return;
  // It may be sent again, since the server plays a prompt's answer only once.
  answered = -1;
  choice ??= made;
  drawTurn(view);
}

async function showHint() {
  const asked = choice;
  /** @type {Hint | null} */
  const hint = await askOrSay("page/hint");
  if (!hint || !choice || choice !== asked) return;
  choice.follow(hint);
  byId("advice").textContent = hint.text;
  byId("advice").hidden = false;
  announce(hint.text);
  draw();
  if (choice.prompt.typed) typed.focus();
  if (hint.recalled.length > 0) {
    openSheet(
      words("recalled"),
      hint.recalled.map((line) => make("p", { dir: "auto" }, line)),
    );
  }
}

onTap(byId("hand"), (position) => {
  if (!choice) return;
  choice.tapCard(position);
  speak(choice.ask?.wanted.spoken ?? view.hand[position].spoken);
  draw();
});

onTap(byId("options"), (id) => {
  if (!choice) return;
  const option = choice.prompt.options[id];
  if (option.kind === "text") {
    submit({ pick: [id] });
    return;
  }
  choice.tapOption(option);
  speak(option.kind === "ask" ? option.wanted.spoken : option.label);
  draw();
});

onTap(byId("players"), (seat) => {
  if (!choice) return;
  choice.target = seat;
  speak(view.players[seat].name);
  draw();
});

byId("confirm").addEventListener("click", () => submit({ pick: choice?.picks ?? [] }));
byId("decline").addEventListener("click", () => submit({ pick: [] }));
byId("give-up").addEventListener("click", () => submit({ text: "" }));
byId("quiz").addEventListener("submit", (event) => {
  event.preventDefault();
  submit({ text: typed.value });
});
byId("hint").addEventListener("click", showHint);

// What the player has tapped so far in answer to a prompt. It knows no rule: it only picks among options.

/** @import { HandCard, Hint, Option, Prompt } from "./types.js" */

export class Choice {
  /** @type {number[]} The ids of the options that are picked, in order. */
  picks = [];

  /** @type {number | null} */
  target = null;

  /** @type {number | null} The position in the hand of a card whose family is laid out to pick from. */
  opened = null;

  /**
   * @param {Prompt} prompt
   * @param {HandCard[]} hand
   */
  constructor(prompt, hand) {
    this.prompt = prompt;
    /** For each card of the hand, the options that it leads to. */
    this.byCard = optionsByCard(prompt.options, hand);
    this.hand = hand;
  }

  /** The ask that is picked, if one is. */
  get ask() {
    const option = this.prompt.options[this.picks[0]];
    return option?.kind === "ask" ? option : null;
  }

  /** The seats that may be tapped. */
  get targets() {
    return this.ask?.targets ?? this.prompt.options.flatMap((option) => option.targets);
  }

  /** The options that are laid out on the table, since no card of the hand stands for them. */
  get laidOut() {
    const reached = new Set(this.byCard.flat());
    const opened = this.opened === null ? [] : this.byCard[this.opened];
    return this.prompt.options.filter((option) => opened.includes(option) || !reached.has(option));
  }

  /** Whether there is anything to confirm. A script's own words take only one tap. */
  get needsConfirming() {
    return this.prompt.max > 0 && this.prompt.options.some((option) => option.kind !== "text");
  }

  /** @returns {"card" | "wanted" | "player" | "confirm"} What is to be tapped next. */
  get step() {
    if (this.picks.length >= Math.max(this.prompt.min, 1)) {
      return this.ask?.targets.length && this.target === null ? "player" : "confirm";
    }
    if (this.prompt.options[0]?.kind === "player") return "player";
    const isFromHand = this.opened === null && this.byCard.some((options) => options.length > 0);
    return isFromHand || this.prompt.options[0]?.kind === "card" ? "card" : "wanted";
  }

  /**
   * Whether the card at this position in the hand is picked, or its family is.
   * @param {number} position
   */
  hasCard(position) {
    if (this.opened !== null) return this.byCard[position][0] === this.byCard[this.opened][0];
    return this.byCard[position].some((option) => this.picks.includes(option.id));
  }

  /** @param {number} position */
  tapCard(position) {
    const options = this.byCard[position];
    const [first] = options;
    const standsForItself = first.kind !== "ask" || first.held.includes(this.hand[position].name);
    this.opened = options.length === 1 && standsForItself ? null : position;
    if (options.length === 1) this.#pick(first);
    else this.picks = [];
  }

  /** @param {Option} option */
  tapOption(option) {
    if (this.opened !== null && !this.byCard[this.opened].includes(option)) this.opened = null;
    this.#pick(option);
  }

  /** @param {Hint} hint */
  follow(hint) {
    this.picks = [...hint.pick];
    this.target = hint.target;
    const { ask } = this;
    const position = ask && ask.held.length === 0 ? this.byCard.findIndex((options) => options.includes(ask)) : -1;
    this.opened = position < 0 ? null : position;
  }

  /** @param {Option} option */
  #pick(option) {
    if (this.prompt.max === 1) this.picks = [option.id];
    else if (this.picks.includes(option.id)) this.picks = this.picks.filter((id) => id !== option.id);
    else if (this.picks.length < this.prompt.max) this.picks.push(option.id);

    if (option.targets.length === 1) this.target = option.targets[0];
    else if (this.target !== null && !option.targets.includes(this.target)) this.target = null;
  }
}

/**
 * @param {Option[]} options
 * @param {HandCard[]} hand
 * @returns {Option[][]}
 */
function optionsByCard(options, hand) {
  const unplaced = options.filter((option) => option.kind === "card");
  const byCard = hand.map(({ name }) => {
    // Each copy of a card stands for one option.
    const index = unplaced.findIndex((option) => option.label === name);
    if (index >= 0) return unplaced.splice(index, 1);
    return options.filter(
      (option) => option.kind === "ask" && (option.held.includes(name) || option.relatives.includes(name)),
    );
  });
  // If some of the cards on offer lie elsewhere, they are all laid out together.
  return unplaced.length > 0 ? hand.map(() => []) : byCard;
}

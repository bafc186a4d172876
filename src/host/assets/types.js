// The JSON that `host/wire/` sends to the page. Only the type checker reads this file.

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {"lobby" | "playing" | "over" | "fault"} status
 * @property {number | null} you
 * @property {number | null} awaited
 * @property {Player[]} players
 * @property {HandCard[]} hand
 * @property {NewsItem[]} news
 * @property {Prompt | null} prompt
 * @property {number[]} winners
 * @property {boolean} hasJoined
 * @property {boolean} hasRoom
 * @property {number[]} takenPictures
 * @property {{ name: string, picture: number }[]} latecomers
 * @property {number} deal
 * @property {string} headline
 * @property {Pile[]} piles
 * @property {string[]} lines
 * @property {number[]} replying
 * @property {boolean} offersStandIn
 * @property {number} pace
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} cards
 * @property {number} points
 * @property {boolean} bot
 * @property {number} picture
 * @property {string} spoken
 * @property {boolean} isAway
 * @property {boolean} isOut
 * @property {number} handsWon
 * @property {number | null} team
 * @property {string[][]} books
 */

/** @typedef {{ name: string, spoken: string, details: string[], cluster: number }} HandCard */
/** @typedef {{ name: string, isPond: boolean, count: number, cards: string[], spoken: string }} Pile */
/** @typedef {{ words: string, spoken: string, card: string | null, sign: string, color: string | null }} Wanted */
/** @typedef {{ text: string, spoken: string, startsParagraph: boolean, scene: Scene | null }} NewsItem */

/** @typedef {number | string} Spot A seat, or a pile's name. */
/** @typedef {{ kind: "transfer", from: Spot, to: Spot, cards: string[], count: number, isAnswer: boolean }} Transfer */

/**
 * @typedef {{ kind: "ask", player: number, target: number | null, wanted: Wanted }
 *   | { kind: "miss", player: number, words: string }
 *   | Transfer
 *   | { kind: "show", player: number, cards: string[], isLucky: boolean }
 *   | { kind: "book", player: number, cards: string[] }} Scene
 */

/** @typedef {{ id: number, text: string, min: number, max: number, options: Option[], typed?: true }} Prompt */

/**
 * @typedef {{ id: number, label: string, targets: number[] } & (
 *   | { kind: "ask", wanted: Wanted, held: string[], relatives: string[] }
 *   | { kind: "card", spoken: string, details: string[] }
 *   | { kind: "player", player: number }
 *   | { kind: "text" }
 * )} Option
 */

/** @typedef {{ text: string, pick: number[], target: number | null, recalled: string[] }} Hint */

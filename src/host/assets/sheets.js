// What is a tap away: the history, the rules, the review and the invitation.

/** @import { View } from "./types.js" */
import { askOrSay } from "./connection.js";
import { byId, make, openSheet, words } from "./dom.js";

/** @param {string} text */
function paragraph(text) {
  return make("p", { dir: "auto" }, text);
}

/**
 * Has a button open a sheet, under its own label.
 * @param {string} id
 * @param {() => Promise<Node[] | undefined>} contents
 */
function opens(id, contents) {
  const button = byId(id);
  button.addEventListener("click", async () => {
    const nodes = await contents();
    if (nodes) openSheet(button.title, nodes);
  });
}

opens("history", async () => {
  /** @type {View | null} */
  const view = await askOrSay("page/view");
  if (!view) return undefined;
  /** @type {HTMLElement[]} */
  const paragraphs = [];
  for (const { text, startsParagraph } of view.news) {
    if (startsParagraph) paragraphs.push(paragraph(text));
    else paragraphs[paragraphs.length - 1].append(` ${text}`);
  }
  return paragraphs.length > 0 ? paragraphs.reverse() : [paragraph(words("nothingYet"))];
});

opens("rules", async () => {
  /** @type {{ heading: string, words: string }[] | null} */
  const sections = await askOrSay("page/rules");
  return sections?.flatMap((part) => [make("h3", {}, part.heading), ...part.words.split("\n").map(paragraph)]);
});

opens("review", async () => {
  /** @type {string[] | null} */
  const review = await askOrSay("page/review");
  return review?.map(paragraph);
});

opens("invite", async () => [/** @type {HTMLTemplateElement} */ (byId("invitation")).content.cloneNode(true)]);

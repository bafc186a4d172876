// Finding and making elements. Text is always added as text.

const NOTICE_TIME = 6000;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function buttonById(id) {
  return /** @type {HTMLButtonElement} */ (byId(id));
}

/**
 * Makes an element. A child that is false or null is left out, and so is such an attribute.
 * @param {string} selector A tag and its classes, as in `span.name`.
 * @param {Record<string, string | number | boolean | null>} [attributes]
 * @param {(Node | string | false | null)[]} children
 */
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * Replaces an element's children, unless they are the same. The focus stays on whichever has the
 * same `data-key`, so that someone who plays by keyboard doesn't lose their place.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 */
export function fill(parent, children) {
  const old = parent.childNodes;
  if (old.length === children.length && children.every((child, index) => child.isEqualNode(old[index]))) return;
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...children);
  if (key) /** @type {HTMLElement | null} */ (parent.querySelector(`[data-key="${key}"]`))?.focus();
}

/**
 * Calls `act` with the `data-key` of any button that is tapped within an element.
 * @param {HTMLElement} parent
 * @param {(key: number) => void} act
 */
export function onTap(parent, act) {
  parent.addEventListener("click", (event) => {
    const key = /** @type {Element} */ (event.target).closest("button")?.dataset.key;
    if (key) act(Number(key));
  });
}

/**
 * One of the phrases that the server has put in the page.
 * @param {string} name
 */
export function words(name) {
  return byId("words").dataset[name] ?? name;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let noticeTimer;

/**
 * Shows a line for a few seconds.
 * @param {string} text
 */
export function notice(text) {
  const line = byId("notice");
  line.textContent = text;
  line.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (line.hidden = true), NOTICE_TIME);
}

/**
 * @param {string} title
 * @param {Node[]} contents
 */
export function openSheet(title, contents) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").replaceChildren(...contents);
  const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  if (!sheet.open) sheet.showModal();
}

// Saying things aloud: to a screen reader, and with the browser's own voice if that is switched on.

import { byId, make } from "./dom.js";

const VOICE_KEY = "gofish voice";

/** A screen reader has had the older lines already. */
const MOST_LINES_KEPT = 20;

const hasVoice = "speechSynthesis" in window;
const button = byId("voice");

function isOn() {
  return hasVoice && localStorage.getItem(VOICE_KEY) === "on";
}

function drawButton() {
  button.hidden = !hasVoice;
  button.textContent = isOn() ? "🔊" : "🔇";
  button.setAttribute("aria-pressed", String(isOn()));
}

/**
 * @param {string} text
 * @param {{ interrupts?: boolean }} [options]
 */
export function speak(text, { interrupts = true } = {}) {
  if (!isOn() || !text) return;
  if (interrupts) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  // A voice that isn't on the device would send the words elsewhere, so there must be one that is.
  const voices = speechSynthesis.getVoices();
  const local = voices.filter((voice) => voice.localService);
  if (voices.length > 0 && local.length === 0) return;
  utterance.voice = local.find((voice) => voice.lang.startsWith(utterance.lang)) ?? local[0] ?? null;
  speechSynthesis.speak(utterance);
}

export function isSpeaking() {
  return isOn() && speechSynthesis.speaking;
}

/** @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(make("p", {}, text));
  if (log.children.length > MOST_LINES_KEPT) log.children[0].remove();
  speak(text, { interrupts: false });
}

button.addEventListener("click", () => {
  localStorage.setItem(VOICE_KEY, isOn() ? "off" : "on");
  speechSynthesis.cancel();
  drawButton();
  speak(byId("headline").textContent || button.title);
});
drawButton();

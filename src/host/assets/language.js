// The switch of language. The server words the page, so a change loads it again.

const LANGUAGE_KEY = "gofish language";

const list = /** @type {HTMLSelectElement} */ (document.getElementById("language"));

/** @param {string} language */
function loadIn(language) {
  const url = new URL(location.href);
  url.searchParams.set("lang", language);
  location.replace(url);
}

list.addEventListener("change", () => {
  localStorage.setItem(LANGUAGE_KEY, list.value);
  loadIn(list.value);
});

// A choice holds for every table of this host, unless the link itself names a language.
const chosen = localStorage.getItem(LANGUAGE_KEY);
const isNamed = new URLSearchParams(location.search).has("lang");
if (chosen && chosen !== document.documentElement.lang && !isNamed) loadIn(chosen);

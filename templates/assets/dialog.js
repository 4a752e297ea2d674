// The search dialog. The search itself is in search.js, which is loaded when the dialog first
// opens.
"use strict";
(() => {
  const [dialog, input, status, results, button] =
    ["search", "query", "search-status", "results", "search-button"]
    .map((name) => document.getElementById(`pb-${name}`));
  if (!dialog) return;
  const searchScript = new URL("search.js", document.currentScript.src);
  let engine;
  let latestSearch;

  function loadEngine() {
    engine ??= pbLoadScript(searchScript);
    engine.catch(() => (engine = null));
    return engine;
  }

  function open() {
    dialog.showModal();
    input.select();
    loadEngine();
  }

  /** Strings become text nodes, so nothing in a book is ever read as HTML here. */
  function element(name, ...children) {
    const made = document.createElement(name);
    made.append(...children);
    return made;
  }

  function item({ href, chapter, heading, excerpt, isCode, lacks = [] }) {
    const link = element("a", element("strong", chapter));
    if (heading && heading !== chapter) link.append(" ", element("span", heading));
    const parts = excerpt.map(({ text, marked }) => (marked ? element("mark", text) : text));
    link.append(element(isCode ? "pre" : "p", ...parts));
    const without = lacks.length && status.dataset.lacks;
    if (without) link.append(element("small", without.replace("{name}", () => lacks.join(", "))));
    link.href = href;
    return element("li", link);
  }

  async function search() {
    const text = input.value;
    let found = [];
    let message = "";
    try {
      if (text.trim()) {
        await loadEngine();
        found = await window.pbSearch.query(text, document.documentElement.dataset.root);
        message =
          found.length ? status.dataset.count.replace("{name}", found.length) : status.dataset.none;
      }
    } catch {
      message = status.dataset.failed;
    }
    // An answer that comes after more typing is to an old question.
    if (text !== input.value) return;
    results.replaceChildren(...found.map(item));
    results.scrollTop = 0;
    status.textContent = message;
  }

  function moveFocus(step) {
    const stops = [input, ...results.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  }

  input.oninput = () => (latestSearch = search());
  input.form.onsubmit = async (event) => {
    event.preventDefault();
    await latestSearch;
    results.querySelector("a")?.click();
  };
  dialog.onkeydown = (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isTyping =
      (event.key.length === 1 || event.key === "Backspace") && !event.ctrlKey && !event.metaKey;
    if (step) moveFocus(step);
    else if (event.key === "Escape") dialog.close();
    else if (isTyping && results.contains(event.target)) return input.focus();
    else return;
    event.preventDefault();
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog || target.closest("a, button")) dialog.close();
  };
  button?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const isCommandK = event.key === "k" && (event.ctrlKey || event.metaKey);
    if (dialog.open || !(isCommandK || (event.key === "/" && !pbIsKeyTaken(event)))) return;
    event.preventDefault();
    open();
  });
})();

// Tabs by the ARIA pattern, and opening whatever tab or fold a link leads into.
"use strict";
(() => {
  const MOST_CHOICES = 30;
  const store = pbStore("localStorage");
  const selectors = new Map();
  const sets = [...document.querySelectorAll(".pb-tabs")].map(setUp);

  /** The labels that the reader has chosen, the latest first. */
  function choices() {
    return store.get("tabs")?.split("\n") ?? [];
  }

  function selectFirstOf(names, tabs) {
    names.map((name) => tabs.find((tab) => tab.name === name)).find(Boolean)?.select();
  }

  /**
   * Tabs of the same name follow. Those above may change their height, so the page moves to keep
   * this one still.
   */
  function choose(tab) {
    const top = tab.button.getBoundingClientRect().top;
    for (const tabs of sets) selectFirstOf([tab.name], tabs);
    tab.select();
    scrollBy({ top: tab.button.getBoundingClientRect().top - top, behavior: "instant" });
    store.set("tabs", [...new Set([tab.name, ...choices()])].slice(0, MOST_CHOICES).join("\n"));
  }

  function setUp(set) {
    const list = Object.assign(document.createElement("div"), { className: "pb-tab-list" });
    list.setAttribute("role", "tablist");
    const tabs = [...set.querySelectorAll(":scope > .pb-tab")].map((panel, index) => {
      const label = panel.firstElementChild;
      const button = Object.assign(document.createElement("button"),
        { type: "button", id: `${panel.id}-button` });
      button.append(...label.cloneNode(true).childNodes);
      button.setAttribute("role", "tab");
      button.setAttribute("aria-controls", panel.id);
      panel.setAttribute("role", "tabpanel");
      panel.setAttribute("aria-labelledby", button.id);
      list.append(button);
      const name = label.textContent.trim().toLowerCase();
      const tab = { panel, button, name, select: () => select(index) };
      button.onclick = () => choose(tab);
      button.onkeydown = (event) => move(event, index);
      panel.addEventListener("beforematch", tab.select);
      selectors.set(panel, tab.select);
      return tab;
    });

    function select(selected) {
      for (const [index, { panel, button }] of tabs.entries()) {
        button.setAttribute("aria-selected", index === selected);
        button.tabIndex = index === selected ? 0 : -1;
        // The browser's own search still finds what is hidden in this way.
        panel.hidden = index !== selected && "until-found";
        if (index === selected) panel.tabIndex = 0;
        else panel.removeAttribute("tabindex");
        // A tab's roles and diagram stand outside it when all tabs share the output before them.
        for (const part of document.querySelectorAll(`[data-pb-tab="${CSS.escape(panel.id)}"]`)) {
          part.hidden = index !== selected;
        }
      }
    }

    function move(event, from) {
      const step = getComputedStyle(list).direction === "rtl" ? -1 : 1;
      const to = { ArrowRight: from + step, ArrowLeft: from - step, Home: 0, End: -1 }[event.key];
      if (to === undefined || pbIsKeyTaken(event)) return;
      event.preventDefault();
      const tab = tabs.at(to % tabs.length);
      choose(tab);
      tab.button.focus();
    }

    set.prepend(list);
    select(Math.max(0, tabs.findIndex(({ panel }) => panel.classList.contains("pb-default"))));
    selectFirstOf(choices(), tabs);
    return tabs;
  }

  function targetOf(hash) {
    try {
      return document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
      return null;
    }
  }

  /** Opens all that hides the element that `hash` names, and returns that element. */
  function reveal(hash) {
    const target = targetOf(hash);
    for (let element = target; element; element = element.parentElement) {
      selectors.get(element)?.();
      if (element.matches(".pb-details")) element.open = true;
    }
    return target;
  }

  if (!document.querySelector(".pb-tabs, .pb-details")) return;
  const target = reveal(location.hash);
  // Hiding tabs has moved the target. After a reload, or on the way back, the browser knows a
  // better place.
  const isFirstVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (isFirstVisit) target?.scrollIntoView({ behavior: "instant" });
  addEventListener("hashchange", () => {
    const target = reveal(location.hash);
    if (target?.closest(".pb-tab, .pb-details")) target.scrollIntoView();
  });
  // A link to the URL that the page already has changes no hash.
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    if (link?.hash && link.pathname === location.pathname) reveal(link.hash);
  });
})();

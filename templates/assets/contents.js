// The contents: opened and closed, folded, filled in for a large book, and kept in their place
// between pages.
"use strict";

function pbSetUpContents() {
  const html = document.documentElement;
  const [sidebar, list, menu, showAll] =
    ["sidebar", "contents", "menu", "all-contents"]
      .map((name) => document.getElementById(`pb-${name}`));
  if (!menu) return;
  const hasRoom = matchMedia("(min-width: 64rem)");
  const session = pbStore("sessionStorage");
  const longestUnfolded = 30;
  const current = () => list.querySelector("[aria-current]");

  function fold() {
    if (list.querySelectorAll("li").length <= longestUnfolded) return;
    for (const branch of list.querySelectorAll("li > ol")) {
      const item = branch.parentNode;
      const button =
        Object.assign(document.createElement("button"), { type: "button", className: "pb-fold" });
      const setOpen = (isOpen) => button.setAttribute("aria-expanded", isOpen);
      const toggle = () => setOpen(button.getAttribute("aria-expanded") === "false");
      button.setAttribute("aria-label",
        list.dataset.subsections.replace("{name}", () => item.firstChild.textContent));
      setOpen(item.querySelector("[aria-current]") !== null);
      button.onclick = toggle;
      if (item.firstChild.matches("span")) item.firstChild.onclick = toggle;
      item.classList.add("pb-branch");
      branch.before(button);
    }
  }

  /** Puts the current chapter where it was clicked, or else in view. */
  function keepPlace() {
    const box = current()?.getBoundingClientRect();
    if (!box) return;
    const [href, top] = session.get("clicked")?.split(" ") ?? [];
    if (href === current().href) sidebar.scrollTop += box.top - top;
    else if (box.bottom > innerHeight * 0.8) sidebar.scrollTop += box.top - innerHeight / 2;
  }

  async function fillIn() {
    await pbLoadScript(showAll.dataset.script);
    const here = current()?.href;
    list.innerHTML = window.pbContents;
    for (const link of list.querySelectorAll("a:not([rel])")) {
      link.href = html.dataset.root + link.getAttribute("href");
      if (link.href === here) link.setAttribute("aria-current", "page");
    }
    showAll.parentNode.remove();
    fold();
    sidebar.scrollTop = 0;
    keepPlace();
  }

  const isOpen = () => getComputedStyle(sidebar).display !== "none";

  function setDrawer(isShown) {
    html.classList.toggle("pb-drawer-open", isShown);
    document.querySelector(".pb-page")?.toggleAttribute("inert", isShown);
    menu.setAttribute("aria-expanded", isOpen());
    if (!isOpen()) return;
    keepPlace();
    // Only a reader who has asked for the whole list, and can see it, has it loaded.
    if (showAll?.isConnected && session.get("all-contents")) fillIn();
  }

  menu.onclick = () => {
    if (hasRoom.matches) pbPreferences.set("sidebar", isOpen() ? "closed" : "");
    setDrawer(!hasRoom.matches && !isOpen());
  };
  hasRoom.onchange = () => setDrawer(false);
  addEventListener("click", ({ target }) => {
    if (html.matches(".pb-drawer-open") && !target.closest("#pb-menu, #pb-sidebar")) {
      setDrawer(false);
    }
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !html.matches(".pb-drawer-open")) return;
    setDrawer(false);
    menu.focus();
  });
  list.onclick = ({ target }) => {
    const link = target.closest("a");
    if (link) session.set("clicked", `${link.href} ${link.getBoundingClientRect().top}`);
  };
  showAll?.addEventListener("click", (event) => {
    event.preventDefault();
    session.set("all-contents", "yes");
    const focus = () => (current() ?? list.querySelector("a")).focus();
    fillIn().then(focus, () => location.assign(showAll.href));
  });

  fold();
  setDrawer(false);
}

// As soon as the parser is past them, so that they are never drawn unfolded or in another place.
new MutationObserver((_, observer) => {
  if (!document.querySelector("#pb-sidebar + *")) return;
  observer.disconnect();
  pbSetUpContents();
}).observe(document.documentElement, { childList: true, subtree: true });

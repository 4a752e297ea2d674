// The colour switch, the outline, links to headings, turning pages with the arrow keys, and
// printing.
"use strict";
(() => {
  const html = document.documentElement;

  function setUpScheme(button) {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const systemScheme = () => (system.matches ? "dark" : "light");
    const isDark = () => (html.dataset.scheme || systemScheme()) === "dark";
    const pictures = [...document.querySelectorAll("source[media*='prefers-color-scheme']")]
      .map((source) => ({ source, isForDark: source.media.includes("dark") }));

    function show() {
      button.setAttribute("aria-pressed", isDark());
      for (const { source, isForDark } of pictures) {
        source.media = isForDark === isDark() ? "screen" : "not all";
      }
    }

    button.onclick = () => {
      const scheme = isDark() ? "light" : "dark";
      // Switching back to what the system has means following the system again.
      pbPreferences.set("scheme", scheme === systemScheme() ? "" : scheme);
      show();
    };
    system.onchange = show;
    addEventListener("storage", () => {
      pbPreferences.load();
      show();
    });
    show();
  }

  function setUpOutline(outline) {
    const isBeside = matchMedia("(min-width: 82rem)");
    const links = [...outline.querySelectorAll("a")];
    const headings =
      links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
    let current;

    function follow() {
      const scrolledToEnd = scrollY > 0 && scrollY + innerHeight >= html.scrollHeight - 1;
      const line = scrolledToEnd ? innerHeight : 120;
      const link =
        links[headings.findLastIndex((heading) => heading?.getBoundingClientRect().top < line)];
      if (link === current) return;
      current?.removeAttribute("aria-current");
      current = link;
      current?.setAttribute("aria-current", "location");
      outline.scrollTop = (current?.offsetTop ?? 0) - outline.clientHeight / 2;
    }

    isBeside.onchange = () => (outline.firstElementChild.open = isBeside.matches);
    isBeside.onchange();
    addEventListener("scroll", () => isBeside.matches && follow());
  }

  function linkHeadings(template) {
    const headings = "main :is(h2, h3, h4, h5, h6)[id]:not(.pb-catalogue *)";
    for (const heading of document.querySelectorAll(headings)) {
      const link = template.content.firstChild.cloneNode();
      link.href = `#${encodeURIComponent(heading.id)}`;
      // Without this, a screen reader would say the link's label as part of every heading.
      heading.setAttribute("aria-label", heading.textContent);
      heading.append(link);
    }
  }

  function turnPage(event) {
    const [ArrowLeft, ArrowRight] = html.dir === "rtl" ? ["next", "prev"] : ["prev", "next"];
    const keys = { ArrowLeft, ArrowRight };
    const scrollsSideways =
      event.target.scrollWidth > event.target.clientWidth || visualViewport.scale > 1;
    if (!keys[event.key] || event.shiftKey || scrollsSideways || pbIsKeyTaken(event)) return;
    document.querySelector(`.pb-footer [rel=${keys[event.key]}]`)?.click();
  }

  /** For browsers whose styles cannot open a fold. */
  function openFoldsOnPaper() {
    const closed =
      document.querySelectorAll("main details:not([open], .pb-change, .pb-all-members)");
    const setOpen = (isOpen) => {
      for (const fold of closed) fold.open = isOpen;
    };
    setOpen(true);
    addEventListener("afterprint", () => setOpen(false), { once: true });
  }

  // A book's own templates may leave any of these out.
  const parts =
    { "pb-scheme": setUpScheme, "pb-outline": setUpOutline, "pb-heading-link": linkHeadings };
  for (const [id, setUp] of Object.entries(parts)) {
    const element = document.getElementById(id);
    if (element) setUp(element);
  }
  addEventListener("keydown", turnPage);
  addEventListener("beforeprint", openFoldsOnPaper);
})();

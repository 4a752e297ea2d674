// Added to each page as it is served: reloads it after a build, and shows its findings over it.
(() => {
  "use strict";

  const script = document.currentScript;
  const edition = Number(script.dataset.edition);
  const scrollKey = "pb-preview-scroll:" + location.pathname;
  const dismissedKey = "pb-preview-dismissed";
  const FINDINGS_SHOWN = 100;
  let isReloading = false;
  let panel = null;
  let shown = "[]";

  function reload() {
    isReloading = true;
    // The stand-in for a missing page must not forget the place in the real one.
    if (!document.getElementById("pb-preview-missing")) {
      sessionStorage.setItem(scrollKey, JSON.stringify({ left: scrollX, top: scrollY }));
    }
    location.reload();
  }

  function restoreScroll() {
    const saved = sessionStorage.getItem(scrollKey);
    if (!saved || document.getElementById("pb-preview-missing")) return;
    sessionStorage.removeItem(scrollKey);
    const scroll = () => scrollTo({ ...JSON.parse(saved), behavior: "instant" });
    scroll();
    // Images may still move the text.
    addEventListener("load", scroll);
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function summary(findings) {
    const countOf = (severity) => findings.filter((each) => each.severity === severity).length;
    return ["error", "warning"]
      .map((severity) => [severity, countOf(severity)])
      .filter(([, count]) => count > 0)
      .map(([severity, count]) => `${count} ${severity}${count === 1 ? "" : "s"}`)
      .join(", ");
  }

  function findingItem({ severity, place, message, detail }) {
    const words = [element("b", {}, severity), " ", element("code", {}, place), " ", message];
    const rest = detail ? element("pre", {}, detail) : "";
    return element("li", { className: severity }, element("p", {}, ...words), rest);
  }

  function findingsPanel(findings) {
    const isError = (finding) => finding.severity === "error";
    const errorsFirst = findings.toSorted((a, b) => isError(b) - isError(a));
    const items = errorsFirst.slice(0, FINDINGS_SHOWN).map(findingItem);
    if (findings.length > FINDINGS_SHOWN) {
      items.push(element("li", {}, "The rest are in the terminal."));
    }
    const section = element(
      "section",
      { ariaLabel: "Findings", hidden: true },
      element(
        "header",
        {},
        element("strong", { role: "status" }, summary(findings)),
        element("button", { onclick: dismiss }, "Dismiss"),
      ),
      element("ol", { tabIndex: 0 }, ...items),
    );
    const reveal = () => (section.hidden = false);
    const href = new URL("findings.css", script.src);
    const styles = element("link", { rel: "stylesheet", href, onload: reveal });
    // A shadow tree keeps the book's styles and ours apart.
    const host = element("div", { id: "pb-findings" });
    host.attachShadow({ mode: "open" }).append(styles, section);
    return host;
  }

  // They stay away until they change.
  function dismiss() {
    sessionStorage.setItem(dismissedKey, shown);
    panel.remove();
  }

  function show(findings) {
    const fingerprint = JSON.stringify(findings.map(({ place, message }) => [place, message]));
    if (fingerprint === shown) return;
    shown = fingerprint;
    panel?.remove();
    if (sessionStorage.getItem(dismissedKey) === fingerprint) return;
    sessionStorage.removeItem(dismissedKey);
    if (findings.length > 0) document.body.append((panel = findingsPanel(findings)));
  }

  new BroadcastChannel("patternbook-preview").onmessage = ({ data }) => {
    if (isReloading) return;
    if (data.edition > edition) reload();
    else show(data.findings);
  };
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && panel?.isConnected) dismiss();
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted) reload();
  });
  // The longer life carries the listener, and its connection, across the reload of an only tab.
  const Listener = window.SharedWorker ?? Worker;
  const listenerURL = new URL("listener.js", script.src);
  window.pbPreviewListener = new Listener(listenerURL, { extendedLifetime: true });
  restoreScroll();
})();

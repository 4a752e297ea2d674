// Lights the lines of a role, a smell or a callout while a reader points at it or focuses it.
"use strict";
(() => {
  let lit = [];

  /** A box in a class diagram links to its type's declaration, and acts as that line's label. */
  function triggerOf(element) {
    const box = element?.closest?.(".pb-class-diagram a");
    if (!box) return element?.closest?.("[data-pb-lights]");
    const id = decodeURIComponent(box.href.baseVal.slice(1));
    return document.getElementById(id)?.closest(".pb-line")?.querySelector(".pb-label");
  }

  function light(element) {
    for (const line of lit) {
      line.classList.remove("pb-lit");
      line.style.removeProperty("--pb-light");
    }
    const trigger = triggerOf(element) ?? triggerOf(document.activeElement);
    const key = trigger?.dataset.pbLights;
    lit = key ? document.querySelectorAll(`[data-pb-keys~="${CSS.escape(key)}"]`) : [];
    const isRole = trigger?.matches("[class*='pb-role-']");
    for (const line of lit) {
      line.classList.add("pb-lit");
      if (isRole) {
        line.style.setProperty("--pb-light", getComputedStyle(trigger).getPropertyValue("--hue"));
      }
    }
  }

  if (document.querySelector("[data-pb-lights]")) {
    addEventListener("pointerover", ({ target }) => light(target));
    addEventListener("focusin", ({ target }) => light(target));
    addEventListener("focusout", () => light(null));
  }
  if (document.querySelector("[data-pb-calls]")) {
    pbLoadScript(new URL("trace.js", document.currentScript.src));
  }
})();

// Opens a diagram that was shrunk to fit, at the size that it was drawn at.
"use strict";
(() => {
  const [template, viewer] =
    ["enlarge", "viewer"].map((name) => document.getElementById(`pb-${name}`));
  if (!template || !viewer) return;
  const stage = viewer.lastElementChild;

  function open(drawing) {
    const copy = drawing.cloneNode(true);
    copy.removeAttribute("style");
    stage.replaceChildren(copy);
    viewer.showModal();
    stage.scrollTo((stage.scrollWidth - stage.clientWidth) / 2, 0);
  }

  for (const drawing of document.querySelectorAll(".pb-diagram > svg")) {
    const button = template.content.firstChild.cloneNode(true);
    button.onclick = () => open(drawing);
    drawing.onclick = ({ target }) => button.hidden || target.closest("a") || open(drawing);
    drawing.before(button);
    const isWhole =
      () => drawing.getBoundingClientRect().width > drawing.width.baseVal.value * 0.95;
    new ResizeObserver(() => (button.hidden = isWhole())).observe(drawing.parentNode);
  }
  viewer.onclick =
    ({ target }) => (target === viewer || target.closest("a, button")) && viewer.close();
  viewer.onclose = () => stage.replaceChildren();
})();

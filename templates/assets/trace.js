// Steps through the calls of a traced run. Only a page that has a trace loads it.
"use strict";
(() => {
  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  /** The lines of an arrow's label come directly before it in the drawing. */
  function labelsOf(arrow) {
    const labels = [];
    let label = arrow.previousElementSibling;
    for (; label?.matches(".call-label"); label = label.previousElementSibling) {
      labels.unshift(label);
    }
    return labels;
  }

  function copyOf(line) {
    const copy = line.cloneNode(true);
    for (const mark of copy.querySelectorAll(".pb-label, .pb-callout")) mark.remove();
    for (const named of copy.querySelectorAll("[id]")) named.removeAttribute("id");
    if (copy.firstChild instanceof Text) copy.firstChild.data = copy.firstChild.data.trimStart();
    return [...copy.childNodes];
  }

  /** The listing may be far from the diagram, so the call's lines are repeated under it. */
  function excerptOf(lines) {
    const visible = lines.filter((line) => !line.hidden);
    // A step has a line both in its change and in its whole program.
    const distinct = new Map(visible.map((line) => [line.textContent, line]));
    const code = element("code", {}, ...[...distinct.values()].flatMap(copyOf));
    const figure = element("figure", { className: "pb-sample" }, element("pre", {}, code));
    return visible.length ? [figure] : [];
  }

  function setUp(figure) {
    const keys = figure.dataset.pbCalls.split(" ");
    const arrows = [...figure.querySelectorAll(".call")];
    if (arrows.length !== keys.length) return;
    const button = (textContent, step) => element("button", {
      type: "button", className: "pb-tool", textContent, onclick: () => show(current + step),
    });
    const previous = button(figure.dataset.pbPrevious, -1);
    const next = button(figure.dataset.pbNext, 1);
    const status = element("span", { role: "status" });
    const controls = element("div", {}, previous, next, status);
    const stepper = element("div", { className: "pb-stepper" }, controls);
    let [current, parts, lines] = [-1, [], []];

    /** Before the first call, nothing is lit. */
    function show(call) {
      for (const part of parts) part.classList.remove("pb-current");
      for (const line of lines) line.classList.remove("pb-lit");
      current = Math.max(-1, Math.min(call, arrows.length - 1));
      const arrow = arrows[current];
      const labels = arrow ? labelsOf(arrow) : [];
      parts = arrow ? [arrow, ...labels] : [];
      lines = arrow ? [...document.querySelectorAll(`[data-pb-keys~="${keys[current]}"]`)] : [];
      for (const part of parts) part.classList.add("pb-current");
      for (const line of lines) line.classList.add("pb-lit");

      figure.classList.toggle("pb-stepping", Boolean(arrow));
      previous.ariaDisabled = !arrow;
      next.ariaDisabled = current === arrows.length - 1;
      const text = labels.map((label) => label.textContent).join(" ");
      status.textContent = arrow ? `${current + 1} / ${arrows.length}: ${text}` : "";
      controls.nextSibling?.remove();
      stepper.append(...excerptOf(lines));
      arrow?.scrollIntoView({ block: "nearest", inline: "center" });
    }

    stepper.onkeydown = (event) => {
      const forward = getComputedStyle(stepper).direction === "rtl" ? -1 : 1;
      const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
      if (!step || pbIsKeyTaken(event)) return;
      event.preventDefault();
      show(current + step);
    };
    // In a box with the diagram, the buttons stay in view for as long as the diagram does.
    const box = element("div", { className: "pb-trace" });
    figure.before(box);
    box.append(figure, stepper);
    show(-1);
  }

  document.querySelectorAll("[data-pb-calls]").forEach(setUp);
})();

// A sample's buttons: copy it, and reveal its hidden lines.
"use strict";
(() => {
  const template = document.getElementById("pb-sample-tools");

  const SHELL = { first: /^\s*(?:\(\S+\) )?(?:\S*[@:~]\S* ?)?[$%❯] /, goesOn: /\\$/, next: /^> / };
  /** By a fence's label: the prompt before a command, and how one goes on to another line. */
  const SESSIONS = [
    [/^(console|shell-?session|sh-session|terminal)$/,
      { ...SHELL, first: new RegExp(`${SHELL.first.source}|^\\S*# `) }],
    [/^(bash|fish|sh|shell|zsh)$/, SHELL],
    [/^(pycon|py|python3?)$/, { first: /^>>> ?/, next: /^\.\.\. ?/ }],
    [/^(powershell|ps1|ps1con|pwsh-session|doscon)$/,
      { first: /^(?:PS ?|[A-Z]:\\)[^>]*> ?/, goesOn: /[`^]$/, next: /^>> / }],
  ];

  /** Of a session at a terminal, only what was typed. Other code is left whole. */
  function typedIn(text, label) {
    const session = SESSIONS.find(([labels]) => labels.test(label))?.[1];
    const lines = text.split("\n");
    const opening = lines.find((line) => line.trim() && !line.startsWith("# ")) ?? "";
    if (!session || !(session.first.test(opening) || session.first.test(lines[0]))) return text;
    let [typed, previous] = ["", null];
    for (const line of lines) {
      const goesOn = previous !== null &&
        (session.goesOn?.test(previous) || (!session.goesOn && session.next.test(line)));
      const prompt = goesOn ? session.next : session.first;
      previous = goesOn || prompt.test(line) ? line.replace(prompt, "") : null;
      if (previous !== null) typed += `${previous}\n`;
    }
    return typed;
  }

  /** What the reader sees, without deleted lines. For a step, it is the whole program. */
  function codeOf(sample) {
    const listing = sample.querySelector(".pb-whole pre") ?? sample.querySelector("pre");
    const code = listing.cloneNode(true);
    for (const line of code.querySelectorAll("[hidden], del")) line.remove();
    return typedIn(code.textContent, code.firstElementChild.className.replace("language-", ""));
  }

  async function copy(text) {
    if (navigator.clipboard) return navigator.clipboard.writeText(text);
    // A site served without TLS has only the old way.
    document.addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    }, { once: true });
    if (!document.execCommand("copy")) throw new Error("The browser refused to copy.");
  }

  for (const sample of template ? document.querySelectorAll(".pb-sample") : []) {
    const tools = template.content.firstChild.cloneNode(true);
    const [status, reveal, copyButton] = tools.children;
    const hiddenLines = sample.querySelectorAll(".pb-hidden");

    copyButton.onclick = async () => {
      const outcome = await copy(codeOf(sample)).then(() => "copied", () => "failed");
      status.textContent = status.dataset[outcome];
      setTimeout(() => (status.textContent = ""), 2000);
    };
    reveal.onclick = () => {
      const isRevealed = hiddenLines[0].hidden;
      for (const line of hiddenLines) line.hidden = !isRevealed;
      if (isRevealed) hiddenLines[0].closest(".pb-whole")?.setAttribute("open", "");
      reveal.setAttribute("aria-pressed", isRevealed);
    };
    if (hiddenLines.length === 0) reveal.remove();
    sample.querySelector("pre").after(tools);
  }
})();

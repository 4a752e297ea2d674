// What the other scripts share. It runs before the page is drawn, so that no other colours flash
// first.
"use strict";

/** Storage that may be forbidden or full, in which case a choice lasts only as long as the page. */
function pbStore(storage) {
  const attempt = (action) => {
    try {
      return action(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    get: (name) => attempt((store) => store.getItem(`pb-${name}`)),
    set: (name, value) => attempt((store) => store.setItem(`pb-${name}`, value)),
  };
}

const pbPreferences = {
  load() {
    for (const name of ["scheme", "sidebar"]) {
      document.documentElement.dataset[name] = pbStore("localStorage").get(name) ?? "";
    }
  },
  set(name, value) {
    document.documentElement.dataset[name] = value;
    pbStore("localStorage").set(name, value);
  },
};

/** A page on disk may not fetch, but it may load a script. */
function pbLoadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** Whether a key was meant for a field, a dialog or the browser, and so is no shortcut of ours. */
function pbIsKeyTaken(event) {
  return (
    event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey ||
    event.target.isContentEditable ||
    event.target.closest?.("input, textarea, select, dialog[open], audio, video")
  );
}

document.documentElement.classList.add("pb-scripted");
pbPreferences.load();

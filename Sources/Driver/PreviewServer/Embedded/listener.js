// Holds the one event stream that all tabs share. A browser allows six connections to a server,
// so with a stream for each tab the seventh would never load.
"use strict";

const RECONNECT_MILLISECONDS = 300;
const tabs = new BroadcastChannel("patternbook-preview");
let latest = null;

function listen() {
  const events = new EventSource("events");
  events.onmessage = (event) => {
    latest = JSON.parse(event.data);
    tabs.postMessage(latest);
  };
  events.onerror = () => {
    events.close();
    setTimeout(listen, RECONNECT_MILLISECONDS);
  };
}

self.onconnect = () => {
  if (latest) tabs.postMessage(latest);
};
listen();

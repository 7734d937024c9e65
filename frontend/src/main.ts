import "./kit/styles/index.css";
import "./common/common.css";
import "./common/outbox/senders";
import { mount } from "svelte";
import { network } from "./api/socket";
import App from "./App.svelte";
import { identity } from "./common/identity/identity.svelte";
import { reloadWhenFree } from "./common/upgrades";
import { addSymbols } from "./kit/art";
import symbols from "./kit/art.svg?raw";

// kit/styles/unsupported.css shows this sentence in a browser that is too old.
const oldBrowser = document.getElementById("old-browser")!;

if (getComputedStyle(oldBrowser).display === "none") {
  identity.start();
  identity.subscribe(({ build }) => reloadWhenFree(build));
  // Each of these may mean that the server has been upgraded or restored.
  network.onReconnect = identity.check;
  addEventListener("vite:preloadError", identity.check);
  addSymbols(symbols);
  mount(App, { target: document.body });
}

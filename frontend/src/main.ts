import "./kit/styles/index.css";
import "./common/common.css";
import "./common/outbox/senders";
import { mount } from "svelte";
import App from "./App.svelte";
import { identity } from "./common/identity/identity.svelte";
import { addSymbols } from "./kit/art";
import symbols from "./kit/art.svg?raw";

// kit/styles/unsupported.css shows this sentence in a browser that is too old.
const oldBrowser = document.getElementById("old-browser")!;

if (getComputedStyle(oldBrowser).display === "none") {
  identity.start();
  addSymbols(symbols);
  mount(App, { target: document.body });
}

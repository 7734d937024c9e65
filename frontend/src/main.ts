import "./kit/styles/index.css";
import "./common/common.css";
import "./common/outbox/senders";
import { mount } from "svelte";
import App from "./App.svelte";
import { identity } from "./common/identity/identity.svelte";
import { addSymbols } from "./kit/art";
import symbols from "./kit/art.svg?raw";

identity.start();
addSymbols(symbols);
mount(App, { target: document.body });

import "./kit/styles/index.css";
import "./common/common.css";
import "./common/outbox/senders";
import { mount } from "svelte";
import App from "./App.svelte";
import { addSymbols } from "./kit/art";
import symbols from "./kit/art.svg?raw";

addSymbols(symbols);
mount(App, { target: document.body });

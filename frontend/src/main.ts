import "./table/styles/index.css";
import "./shell/shell.css";
import { mount } from "svelte";
import App from "./shell/App.svelte";
import { addSymbols } from "./table/art";
import symbols from "./table/art.svg?raw";

addSymbols(symbols);
mount(App, { target: document.body });

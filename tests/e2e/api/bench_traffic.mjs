// Prints what the load benchmark's client sends. It reads the frames that a page was sent before and after its move.
import { EventEmitter } from "node:events";
import { json } from "node:stream/consumers";
import { mock } from "node:test";
import { sit } from "../../../bench/load/facedown-client.js";

const { before, after, tick, ticks } = await json(process.stdin);
mock.timers.enable({ apis: ["setTimeout"] });

const sent = [];
const socket = Object.assign(new EventEmitter(), { send: (text) => sent.push(JSON.parse(text)) });
let state;
const act = sit(socket, (message) => message.type === "state" && (state = message));

socket.emit("open");
for (const frame of before) socket.emit("message", frame);
act({}, state);
for (const frame of after) socket.emit("message", frame);

let waited = 0;
for (; waited < tick * ticks && sent.at(-1).type !== "ping"; waited += tick) mock.timers.tick(tick);
console.log(JSON.stringify({ sent, waited }));

// The one load for every server: `node driver.js PROTOCOL URL`. Each line in is an order, each line out its answer.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fail, PROTOCOLS } from "./protocols.js";

const [protocol, url] = process.argv.slice(2);
const choice = (items) => items[Math.floor(Math.random() * items.length)];

function sample(items, count) {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(Math.random() * left.length, 1)[0]);
}

function anyAction({ kind, cards, moves, places, suits, spaces, steps }) {
  if (kind === "arrange") return { kind, suits: sample(suits, suits.length) };
  if (kind === "reveal") return { kind, spaces: sample(spaces, 2) };
  if (kind === "throw") return { kind, aim: null };
  if (steps) return { kind, steps: choice(steps) };
  if (kind === "setup") return { kind, cards: sample(cards, 5) };
  if (kind === "move") {
    const { from, to } = choice(moves);
    return { kind, from, to };
  }
  if (Math.random() < 0.25) return { kind: "pass" };
  const card = choice(Object.keys(places));
  return { kind, card, square: choice(places[card]) };
}

const received = { frames: 0, bytes: 0 };

class Room {
  constructor(terms, push) {
    this.terms = terms;
    this.push = push;
    this.states = terms.bot ? [null] : [null, null];
  }

  // An action is done once every screen shows it, and someone here may act again.
  saw(seat, state, bytes) {
    received.frames++;
    received.bytes += bytes;
    this.states[seat] = state;
    const shown = this.states.every((each) => each?.version === state.version);
    const open = shown && this.states.some((each) => each.prompt || each.result);
    if (open && state.version > this.before) this.wake();
  }

  after(version) {
    this.before = version;
    return new Promise((wake) => (this.wake = wake));
  }

  async open() {
    const ready = this.after(-1);
    this.seats = await PROTOCOLS[protocol](url, this);
    await ready;
    return this;
  }

  step() {
    const seat = this.states[0].prompt ? 0 : 1;
    const state = this.states[seat];
    this.seats[seat](anyAction(state.prompt), state);
    return this.after(state.version);
  }
}

let rooms = []; // those opened last, which are the ones that play

const ORDERS = {
  async open({ count, terms, push }) {
    rooms = [];
    const opener = async () => {
      while (count-- > 0) rooms.push(await new Room(terms, push).open());
    };
    await Promise.all(Array.from({ length: 50 }, opener));
    return {};
  },

  // Each room plays until its match ends, `seconds` pass or it has made `each` actions. `rate` is for all rooms.
  async play({ seconds, each = Infinity, rate }) {
    const [start, waits] = [performance.now(), []];
    const [end, period] = [start + seconds * 1000, (rooms.length / rate) * 1000];
    const play = async (room) => {
      for (let n = 0; n < each && !room.states[0].result; n++) {
        let sent = performance.now();
        if (rate) {
          const due = start + (n + Math.random()) * period;
          if (due >= end) return;
          if (due > sent) await sleep(due - sent);
          sent = due > sent ? performance.now() : due; // an action held up by the last one counts that wait too
        }
        if (performance.now() >= end) return;
        await room.step();
        waits.push(performance.now() - sent);
      }
    };
    await Promise.all(rooms.map(play));
    waits.sort((a, b) => a - b);
    return {
      actions: waits.length,
      seconds: (performance.now() - start) / 1000,
      p50: waits[Math.floor(waits.length * 0.5)],
      p99: waits[Math.floor(waits.length * 0.99)],
      frame: received.bytes / received.frames,
    };
  },
};

process.on("uncaughtException", fail);
createInterface({ input: process.stdin })
  .on("line", async (line) => {
    const { order, ...fields } = JSON.parse(line);
    console.log(JSON.stringify(await ORDERS[order](fields)));
  })
  .on("close", () => process.exit());

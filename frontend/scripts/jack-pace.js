// For bench/jack_pace.py: reads matches as JSON, and prints how long each kind of event waits in all, in ms.
import { json } from "node:stream/consumers";
import { Window } from "happy-dom";
import { createServer } from "vite";

const vite = await createServer({
  logLevel: "silent",
  server: { middlewareMode: true, ws: false, watch: null },
});
const load = (path) => vite.ssrLoadModule(`/src/${path}`);

const { document, localStorage } = new Window({ url: "http://localhost/" });
const nothing = () => {};
Object.assign(globalThis, { document, localStorage, addEventListener: nothing });
Object.assign(globalThis, { requestAnimationFrame: nothing, cancelAnimationFrame: nothing });

(await load("kit/sound.ts")).muted.current = true;
const { animateEvent } = await load("games/yukatan_jack/board/animate-event.ts");
const { ThrowPlayback } = await load("games/yukatan_jack/throw/throw-playback.svelte.ts");

let now = 0;
performance.now = () => now;
const wait = async (ms) => void (now += Math.max(0, ms));
const timing = { skipped: false, motion: wait, hold: wait };

const waits = {};
for (const [first, ...steps] of await json(process.stdin)) {
  const display = { view: first.view, throwPlayback: new ThrowPlayback() };
  for (const { view, events } of steps) {
    for (const event of events) {
      const began = now;
      await animateEvent(display, event, view, timing);
      if (now > began) waits[event.kind] = (waits[event.kind] ?? 0) + now - began;
    }
    display.view = view;
  }
}
console.log(JSON.stringify(waits));
await vite.close();

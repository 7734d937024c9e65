// Strategery on boardgame.io. It takes Facedown's --host and --port, and keeps matches in memory, or with
// --store FOLDER in boardgame.io's FlatFile store.

import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";
import { createRequire } from "node:module";
import storage from "node-persist";
import * as rules from "./rules.js";

// The same copy of immer that boardgame.io loads.
const { original } = createRequire(import.meta.url)("immer");

const flag = (name) => process.argv[process.argv.indexOf(name) + 1];

function act({ G, playerID, random, events }, action) {
  const { turn } = G;
  if (!rules.apply(G, Number(playerID), action, () => random.Die(2) - 1, original)) return INVALID_MOVE;
  if (turn !== null && G.turn !== turn) events.endTurn();
}

const strategery = {
  name: "strategery",
  disableUndo: true,
  setup: ({ random }) => rules.deal(random.Shuffle),
  phases: {
    setup: {
      start: true,
      next: "play",
      moves: { act: { move: act, client: false, redact: true } },
      turn: { activePlayers: ActivePlayers.ALL_ONCE },
      endIf: ({ G }) => G.phase !== "setup",
    },
    play: {
      moves: { act: { move: act, client: false } },
      turn: { order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
    },
  },
  endIf: ({ G }) => G.result ?? undefined,
  // Like Facedown, it sends the legal choices. (boardgame.io sends `initialState` unfiltered on connecting.)
  playerView({ G, playerID }) {
    const seat = playerID == null ? null : Number(playerID);
    return { view: rules.view(G, seat), prompt: rules.prompt(G, seat) };
  },
};

let actionsStored = 0;

class FileStore extends FlatFile {
  // Every two minutes node-persist reads all its files to find expired keys, and crashes if one is half written.
  // FlatFile has no option to turn that off. No key here expires, so doing so only saves the peer work.
  async connect() {
    await storage.init({ dir: flag("--store"), expiredInterval: 0 });
  }

  async setState(id, state, deltalog) {
    await super.setState(id, state, deltalog);
    if (state._stateID > 0) actionsStored++;
  }
}

const db = process.argv.includes("--store") ? new FileStore({}) : undefined;
const server = Server({ games: [strategery], origins: [], db });
server.router.get("/healthz", (context) => (context.body = "ok"));
server.router.get("/stored", (context) => (context.body = String(actionsStored)));
const { appServer } = await server.run({ port: { host: flag("--host"), port: Number(flag("--port")) } });
appServer.keepAliveTimeout = 0; // or a busy server may close a connection just as the driver reuses it
setTimeout(process.exit, 900_000); // never outlives a run that was killed

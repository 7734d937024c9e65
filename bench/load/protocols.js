// A protocol seats two players, tells the room each {version, prompt, result}, and returns how each acts.
import { createECDH, randomBytes } from "node:crypto";
import { io } from "socket.io-client";
import WebSocket from "ws";
import { sit } from "./facedown-client.js";

export function fail(why) {
  console.log(JSON.stringify({ error: why?.cause ? `${why}: ${why.cause}` : String(why) }));
  process.exit(1);
}

async function send(url, body, cookie) {
  const headers = { "Content-Type": "application/json", ...(cookie && { Cookie: cookie }) };
  const reply = await fetch(url, { method: "POST", headers, body: body && JSON.stringify(body) });
  if (!reply.ok) fail(`POST ${url} gave ${reply.status} ${(await reply.text()).slice(0, 80)}`);
  return reply;
}

const post = async (url, body, cookie) => (await send(url, body, cookie)).json();

/** Makes a player as the page does, and returns their cookie. */
async function signUp(url, name) {
  const { token } = await post(`${url}/api/players`, { name });
  const reply = await send(`${url}/api/session`, { token });
  await reply.json();
  return reply.headers.getSetCookie()[0].split(";")[0];
}

// Signing two players up costs the server as much as opening their room, and no scene measures it.
const ROOMS_FOR_A_PAIR = 10;
let pair;
let roomsOpened = 0;

const newPair = (url) => Promise.all(["One", "Two"].map((name) => signUp(url, name)));

function sharedPair(url) {
  if (roomsOpened++ % ROOMS_FOR_A_PAIR === 0) pair = newPair(url);
  return pair;
}

function subscribe(url, cookie, origin) {
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  return post(`${url}/api/me/push`, { endpoint: `${origin}/${crypto.randomUUID()}`, keys }, cookie);
}

function connect(room, seat, url, cookie, options) {
  const socket = new WebSocket(url.replace("http", "ws"), { headers: cookie ? { Cookie: cookie } : {} });
  socket.on("close", (code) => fail(`a socket closed with ${code}`));
  const onMessage = (message, bytes) => {
    if (message.type === "error") fail(`unexpected ${JSON.stringify(message)}`);
    if (message.type === "state") room.saw(seat, message, bytes);
  };
  return sit(socket, onMessage, options);
}

export const PROTOCOLS = {
  // Given two servers, it seats a player on each.
  async facedown(urls, room) {
    const [url, far = url] = urls.split(",");
    const cookies = [...(await (room.push ? newPair(url) : sharedPair(url)))];
    const { code } = await post(`${url}/api/rooms`, room.terms, cookies[0]);
    if (room.terms.bot) cookies.pop();
    else await post(`${url}/api/rooms/${code}/join`, undefined, cookies[1]);
    // After the join, which would alert an inviter who has no socket yet.
    if (room.push) for (const cookie of cookies) await subscribe(url, cookie, room.push);
    return cookies.map((cookie, seat) => connect(room, seat, `${seat ? far : url}/ws/rooms/${code}`, cookie));
  },

  // This server takes every frame for an action, so it is sent no pings.
  async floor(url, room) {
    const code = crypto.randomUUID();
    return [0, 1].map((seat) => connect(room, seat, `${url}/${code}`, null, { pings: false }));
  },

  async "boardgame.io"(url, room) {
    const { game } = room.terms;
    const { matchID } = await post(`${url}/games/${game}/create`, { numPlayers: 2 });
    const players = [];
    for (const playerName of ["One", "Two"]) {
      players.push(await post(`${url}/games/${game}/${matchID}/join`, { playerName }));
    }
    return players.map(({ playerID, playerCredentials: credentials }, seat) => {
      const socket = io(`${url}/${game}`, { transports: ["websocket"], forceNew: true, reconnection: false });
      const saw = ({ _stateID, G, ctx }) =>
        room.saw(seat, { version: _stateID, prompt: G.prompt, result: ctx.gameover }, 0);
      socket.on("connect", () => socket.emit("sync", matchID, playerID, credentials, 2));
      socket.on("connect_error", fail);
      socket.on("disconnect", (why) => fail(`a socket closed with ${why}`));
      socket.on("sync", (_, { state }) => saw(state));
      socket.on("update", (_, state) => saw(state));
      return (action, { version }) => {
        const payload = { type: "act", args: [action], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, version, matchID, playerID);
      };
    });
  },
};

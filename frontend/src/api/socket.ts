import { backoff } from "./backoff";
import { checkHealth, type Outage } from "./health";
import type { ClientMessage, Hello, RoomMessage, ServerMessage } from "./wire";

/** A ping is sent once an answer has taken this long, or the server has been silent for this long. */
const OVERDUE_AFTER = 1000;
const IDLE_AFTER = 20_000;
const PONG_WITHIN = 4000;
const PONG_ON_WAKING_WITHIN = 1500;
const CONNECT_WITHIN = 10_000;
const RESTART = 1012;
const SIGNED_OUT = 4401;
const REPLACED = 4409;

/** The messages with which a room's socket answers the hello. */
export type Greeting = [RoomMessage, ...ServerMessage[]];

export interface Listener {
  onMessage(message: ServerMessage): void;
  /** Called when the socket is lost, and again whenever more is learnt of the cause. */
  onDisconnect(outage: Outage): void;
  onSignedOut?(): void;
}

export interface Network {
  openWebSocket(path: string): WebSocket;
  checkHealth: typeof checkHealth;
  onReconnect?(): void;
}

function openWebSocket(path: string): WebSocket {
  const url = new URL(`ws/${path}`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

const preconnected = new Map<string, WebSocket>();

/** Opens a WebSocket early, for the next `Socket` at that path. Returns a function that discards it. */
export function preconnect(path: string): () => void {
  const socket = openWebSocket(path);
  preconnected.set(path, socket);
  return () => socket.close(1000);
}

export const network: Network = {
  checkHealth,
  openWebSocket(path) {
    const early = preconnected.get(path);
    preconnected.delete(path);
    return early && early.readyState <= WebSocket.OPEN ? early : openWebSocket(path);
  },
};

/** A socket at `ws/PATH`. It says hello, notices when it has died, and connects again until it is closed. */
export class Socket {
  #socket: WebSocket | undefined;
  #failures = 0;
  /** Counts disconnections, so that the result of an outdated health check is ignored. */
  #attempt = 0;
  #awaitingAnswer = false;
  #retry: number | undefined;
  #nextPing: number | undefined;
  #deadline: number | undefined;
  #lifetime = new AbortController();

  constructor(
    private network: Network,
    private path: string,
    private hello: () => Omit<Hello, "type">,
    private listener: Listener,
  ) {
    const { signal } = this.#lifetime;
    for (const event of ["pageshow", "focus"]) addEventListener(event, this.#wake, { signal });
    document.addEventListener("visibilitychange", this.#wake, { signal });
    // Only Chromium tells of a change from one network to another.
    (navigator as { connection?: EventTarget }).connection?.addEventListener("change", this.#wake, {
      signal,
    });
    for (const event of ["online", "offline"]) addEventListener(event, this.#startAfresh, { signal });
    this.#connect();
  }

  /** Sends if the socket is open. Only an answer with the message's `id` shows that it arrived. */
  send(message: ClientMessage): void {
    if (!this.#write(message) || !("id" in message) || this.#awaitingAnswer) return;
    this.#awaitingAnswer = true;
    this.#pingAfter(OVERDUE_AFTER);
  }

  reconnect(closeCode?: number): void {
    this.#disconnect();
    // A replaced tab reconnects only when it is looked at, or tabs would replace each other for ever.
    if (closeCode !== REPLACED) this.#retryLater();
    if (closeCode === SIGNED_OUT) this.listener.onSignedOut?.();
    this.listener.onDisconnect(closeCode === RESTART ? "restarting" : "link");
  }

  close(): void {
    this.#lifetime.abort();
    this.#disconnect();
  }

  /** A phone that slept keeps a socket that looks open and is dead. */
  #wake = () => {
    if (document.hidden) return;
    if (this.#socket) this.#ping(PONG_ON_WAKING_WITHIN);
    else this.#tryAgain();
  };

  #startAfresh = () => {
    this.#failures = 0;
    this.reconnect();
  };

  #retryLater() {
    this.#retry = window.setTimeout(() => this.#tryAgain(), backoff(this.#failures++));
  }

  /** After a failed attempt, checks by HTTP first: Firefox delays a WebSocket after failures, up to a minute. */
  async #tryAgain() {
    if (this.#failures <= 1) return this.#connect();
    this.#disconnect();
    const attempt = this.#attempt;
    const health = await this.network.checkHealth();
    if (attempt !== this.#attempt) return;
    // A slow check may have been sent on a dead connection that the browser kept. A socket gets a new one.
    if (health === "up" || health === "slow") this.#connect();
    else this.#retryLater();
    if (health !== "up") this.listener.onDisconnect(health === "slow" ? "link" : health);
  }

  #connect() {
    this.#disconnect();
    const socket = (this.#socket = this.network.openWebSocket(this.path));
    this.#expectWithin(CONNECT_WITHIN);
    const greet = () => this.#write({ type: "hello", ...this.hello() });
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onclose = (event) => this.reconnect(event.code);
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      if ("id" in message) this.#awaitingAnswer = false;
      // The server refuses a hello with an error. Any other message shows that the connection works.
      if (message.type !== "error" && this.#failures) {
        this.#failures = 0;
        this.network.onReconnect?.();
      }
      this.#expectNothing();
      this.#pingAfter(this.#awaitingAnswer ? OVERDUE_AFTER : IDLE_AFTER);
      this.listener.onMessage(message);
    };
  }

  #write(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Any message counts as the pong. If none comes, the socket reconnects. */
  #ping(within: number) {
    if (this.#deadline === undefined && this.#write({ type: "ping" })) this.#expectWithin(within);
  }

  #pingAfter(ms: number) {
    clearTimeout(this.#nextPing);
    this.#nextPing = window.setTimeout(() => this.#ping(PONG_WITHIN), ms);
  }

  #expectWithin(ms: number) {
    this.#deadline = window.setTimeout(() => this.reconnect(), ms);
  }

  #expectNothing() {
    clearTimeout(this.#nextPing);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #disconnect() {
    this.#attempt++;
    this.#awaitingAnswer = false;
    clearTimeout(this.#retry);
    this.#expectNothing();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close(1000); // without a code, the server takes the link for lost
    this.#socket = undefined;
  }
}

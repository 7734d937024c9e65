import { backoff } from "./backoff";
import type { ClientMessage, ServerMessage } from "./wire";

const PING_EVERY = 20_000;
const ANSWER_WITHIN = 4000;
const CONNECT_WITHIN = 10_000;
const RESTART = 1012;
const REPLACED = 4409;

export interface Listener {
  onMessage(message: ServerMessage): void;
  onDisconnect(restart: boolean): void;
}

/** A room's socket. It says hello, notices when it has died, and connects again until it is closed. */
export class RoomSocket {
  #url: URL;
  #socket: WebSocket | undefined;
  #failures = 0;
  #retry: number | undefined;
  #deadline: number | undefined;
  #pings: number;
  #lifetime = new AbortController();

  constructor(
    code: string,
    private token: string | null,
    private listener: Listener,
  ) {
    this.#url = new URL(`ws/rooms/${code}`, document.baseURI);
    this.#url.protocol = this.#url.protocol.replace("http", "ws");
    this.#pings = window.setInterval(() => this.probe(), PING_EVERY);

    // A phone that slept keeps a socket that looks open and is dead.
    const { signal } = this.#lifetime;
    const wake = () => document.hidden || (this.#socket ? this.probe() : this.#connect());
    for (const event of ["online", "offline", "pageshow", "focus"]) addEventListener(event, wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  /** Whether it could be sent. That it arrived, only the server's answer shows. */
  send(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Asks for a sign of life, and connects again if none comes. */
  probe(): void {
    if (this.#deadline === undefined && this.send({ type: "ping" })) this.#expectWithin(ANSWER_WITHIN);
  }

  reconnect(closeCode?: number): void {
    this.#disconnect();
    // One tab too many waits until it is looked at, or the tabs would push each other out for ever.
    if (closeCode !== REPLACED)
      this.#retry = window.setTimeout(() => this.#connect(), backoff(this.#failures++));
    this.listener.onDisconnect(closeCode === RESTART);
  }

  close(): void {
    this.#lifetime.abort();
    clearInterval(this.#pings);
    this.#disconnect();
  }

  #connect() {
    this.#disconnect();
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#expectWithin(CONNECT_WITHIN);
    socket.onopen = () => this.send({ type: "hello", token: this.token, history: true });
    socket.onclose = (event) => this.reconnect(event.code);
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.#expectNothing();
      if (message.type === "room") this.#failures = 0;
      this.listener.onMessage(message);
    };
  }

  #expectWithin(ms: number) {
    this.#deadline = window.setTimeout(() => this.reconnect(), ms);
  }

  #expectNothing() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #disconnect() {
    clearTimeout(this.#retry);
    this.#expectNothing();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}

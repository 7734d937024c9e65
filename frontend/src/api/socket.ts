import { backoff } from "./backoff";
import type { ClientMessage, ServerMessage } from "./wire";

/** A ping is sent once an answer has taken this long, or the server has been silent for this long. */
const OVERDUE_AFTER = 1000;
const IDLE_AFTER = 20_000;
const PONG_WITHIN = 4000;
const CONNECT_WITHIN = 10_000;
const RESTART = 1012;
const REPLACED = 4409;

export interface Listener {
  onMessage(message: ServerMessage): void;
  onDisconnect(restart: boolean): void;
}

export function openWebSocket(code: string): WebSocket {
  const url = new URL(`ws/rooms/${code}`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

/** A room's socket. It says hello, notices when it has died, and connects again until it is closed. */
export class RoomSocket {
  #socket: WebSocket | undefined;
  #failures = 0;
  #awaitingAnswer = false;
  #retry: number | undefined;
  #nextPing: number | undefined;
  #deadline: number | undefined;
  #lifetime = new AbortController();

  constructor(
    private open: () => WebSocket,
    private token: string | null,
    private listener: Listener,
  ) {
    // A phone that slept keeps a socket that looks open and is dead.
    const { signal } = this.#lifetime;
    const wake = () => document.hidden || (this.#socket ? this.#ping() : this.#connect());
    for (const event of ["online", "offline", "pageshow", "focus"]) addEventListener(event, wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  /** Whether it could be sent. That it arrived, only the server's answer shows. */
  send(message: ClientMessage): boolean {
    if (!this.#write(message)) return false;
    if (!this.#awaitingAnswer) this.#pingAfter(OVERDUE_AFTER);
    this.#awaitingAnswer = true;
    return true;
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
    this.#disconnect();
  }

  #connect() {
    this.#disconnect();
    const socket = (this.#socket = this.open());
    this.#expectWithin(CONNECT_WITHIN);
    socket.onopen = () => this.#write({ type: "hello", token: this.token, history: true });
    socket.onclose = (event) => this.reconnect(event.code);
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.#expectNothing();
      this.#pingAfter(IDLE_AFTER);
      if (message.type === "room") this.#failures = 0;
      this.listener.onMessage(message);
    };
  }

  #write(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Any message counts as the pong. If none comes, it connects again. */
  #ping() {
    if (this.#deadline === undefined && this.#write({ type: "ping" })) this.#expectWithin(PONG_WITHIN);
  }

  #pingAfter(ms: number) {
    clearTimeout(this.#nextPing);
    this.#nextPing = window.setTimeout(() => this.#ping(), ms);
  }

  #expectWithin(ms: number) {
    this.#deadline = window.setTimeout(() => this.reconnect(), ms);
  }

  #expectNothing() {
    clearTimeout(this.#nextPing);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#awaitingAnswer = false;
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

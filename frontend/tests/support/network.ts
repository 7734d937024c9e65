import type { Network } from "../../src/api/socket";
import type { ClientMessage, ErrorMessage, ServerMessage } from "../../src/api/wire";

/** A WebSocket whose other end is the test. */
class FakeWebSocket {
  readyState: number = WebSocket.CONNECTING;
  sent: ClientMessage[] = [];
  onopen: (() => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  get sentTypes() {
    return this.sent.map((message) => message.type);
  }

  /** Acknowledges the last message that had an id. */
  ack() {
    this.deliver({ type: "ack", id: this.lastId });
  }

  refuse(code: ErrorMessage["code"]) {
    this.deliver({ type: "error", code, message: "Why.", reason: null, values: {}, id: this.lastId });
  }

  get lastId() {
    return (this.sent.findLast((message) => "id" in message) as { id: string }).id;
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = WebSocket.CLOSED;
  }

  /** Opens, and delivers the answers to the hello. */
  accept(...messages: ServerMessage[]) {
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
    this.deliver(...messages);
  }

  deliver(...messages: ServerMessage[]) {
    for (const message of messages) this.onmessage?.({ data: JSON.stringify(message) });
  }

  drop(code = 1006) {
    this.close();
    this.onclose?.({ code });
  }
}

/** Keeps every socket that it has opened. */
export class FakeNetwork implements Network {
  health: Awaited<ReturnType<Network["checkHealth"]>> = "up";
  checkHealth = async () => this.health;
  sockets: FakeWebSocket[] = [];

  get last() {
    return this.sockets[this.sockets.length - 1];
  }

  openWebSocket = (): WebSocket => {
    this.sockets.push(new FakeWebSocket());
    return this.last as unknown as WebSocket;
  };
}

import type { ClientMessage, ServerMessage } from "../../src/api/wire";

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

/** Keeps every socket that `open` has made. */
export class FakeNetwork {
  sockets: FakeWebSocket[] = [];

  get last() {
    return this.sockets[this.sockets.length - 1];
  }

  open = (): WebSocket => {
    this.sockets.push(new FakeWebSocket());
    return this.last as unknown as WebSocket;
  };
}

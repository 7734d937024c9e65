import { type Network, Socket } from "../../api/socket";
import type { Outbox } from "./outbox.svelte";
import { RoomSender } from "./room-sender";

/** Who the page is, to a socket. */
export interface Identity {
  readonly token: string | undefined;
  check(): void;
}

/** Sends what waits for rooms that are not on show, each over a socket that lasts only as long as that takes. */
export class BackgroundSender {
  #closers = new Map<string, () => void>();
  #onShow: string | undefined;

  constructor(
    private outbox: Outbox,
    private network: Network,
    private identity: Identity,
  ) {
    outbox.subscribe(() => this.#update());
  }

  /** Leaves a room to the page that shows it. It returns what takes the room back. */
  leaveTo(code: string): () => void {
    this.#onShow = code;
    this.#update();
    return () => {
      if (this.#onShow === code) this.#onShow = undefined;
      this.#update();
    };
  }

  #update() {
    for (const [code, close] of this.#closers) {
      if (code !== this.#onShow && this.outbox.waitingFor(code).length) continue;
      this.#closers.delete(code);
      close();
    }
    for (const item of this.outbox.waiting) {
      const code = item.room;
      if (code && code !== this.#onShow && !this.#closers.has(code) && this.outbox.isSlow(item))
        this.#closers.set(code, this.#open(code));
    }
  }

  #open(code: string) {
    const hello = () => ({ token: this.identity.token, looking: false });
    const sender = new RoomSender(this.outbox, code, (message) => socket.send(message));
    const socket: Socket = new Socket(this.network, `rooms/${code}`, hello, {
      onDisconnect: () => sender.onDisconnect(),
      onMessage: (message) => {
        if (message.type === "error" && message.code === "unauthorized") this.identity.check();
        sender.onMessage(message);
      },
    });
    return () => {
      sender.close();
      socket.close();
    };
  }
}

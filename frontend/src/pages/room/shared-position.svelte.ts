import { describeError } from "../../api/describe-error";
import type { ClientMessage, ServerMessage, ShowPosition, Showing } from "../../api/wire";

/** Marks the request, so that its answer can be told from others. */
const ID = "show";
/** In milliseconds, so that scrubbing stays within the limit on messages. */
const LEAST_GAP = 150;

export type Position = Omit<ShowPosition, "type" | "id">;

const isSame = (one: Showing | null, other: Showing | null) =>
  one?.match === other?.match && one?.version === other?.version;

/** The position that a room reviews. Only the latest that I choose matters, so it does not go by the outbox. */
export class SharedPosition {
  /** As the server has it. */
  showing = $state.raw<Showing | null>(null);
  /** Mine, until the server has it. It is sent again after a cut link, unless the other has led on meanwhile. */
  wanted = $state.raw<Position>();

  #sent: Position | undefined;
  #connected = false;

  constructor(
    private send: (message: ClientMessage) => void,
    private showNotice: (text: string) => void,
  ) {}

  show(position: Position): void {
    this.wanted = position;
    this.#sendNext();
  }

  onMessage(message: ServerMessage): void {
    if (message.type === "showing") this.showing = message;
    else if (message.type === "room") {
      const ledOn = message.showing?.seat !== message.you && !isSame(message.showing, this.showing);
      if (!this.#connected && this.showing && ledOn) this.wanted = undefined;
      this.showing = message.showing;
      this.#connected = true;
      this.#sendNext();
    } else if ((message.type === "ack" || message.type === "error") && message.id === ID) {
      if (message.type === "error") this.showNotice(describeError(message));
      if (this.wanted === this.#sent) this.wanted = undefined;
      setTimeout(() => ((this.#sent = undefined), this.#sendNext()), LEAST_GAP);
    }
  }

  onDisconnect(): void {
    this.#sent = undefined;
    this.#connected = false;
  }

  #sendNext() {
    if (this.#sent || !this.wanted || !this.#connected) return;
    this.#sent = this.wanted;
    this.send({ type: "show", id: ID, ...this.wanted });
  }
}

import { describeError } from "../../api/describe-error";
import type { ClientMessage, ServerMessage } from "../../api/wire";

/** Marks the request, so that a refusal of it can be told from others. */
const ID = "hint";

/** A hint for the open prompt. It changes nothing on the server, so it does not go by the outbox. */
export class Hint {
  /** Whether one is on its way. */
  asking = $state(false);
  #given = $state.raw<{ prompt: string; action: unknown }>();

  constructor(
    private send: (message: ClientMessage) => void,
    private showNotice: (text: string) => void,
  ) {}

  actionFor(prompt: string | undefined): unknown {
    return this.#given && this.#given.prompt === prompt ? this.#given.action : null;
  }

  /** Asked again, it shows the same hint afresh. */
  ask(prompt: string, connected: boolean): void {
    if (this.#given?.prompt === prompt) this.#given = structuredClone(this.#given);
    else if (!connected) this.showNotice(describeError({ code: "offline" }));
    else if (!this.asking) {
      this.asking = true;
      this.send({ type: "hint", id: ID });
    }
  }

  onMessage(message: ServerMessage): void {
    if (message.type === "hint") {
      this.asking = false;
      this.#given = message;
    } else if (message.type === "error" && message.id === ID) {
      this.asking = false;
      this.showNotice(describeError(message));
    }
  }

  onDisconnect(): void {
    if (this.asking) this.showNotice(describeError({ code: "offline" }));
    this.asking = false;
  }
}

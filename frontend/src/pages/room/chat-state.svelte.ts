import type { ChatMessage } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { Stored } from "../../kit/stored.svelte";
import { sound } from "../../kit/sound";
import { words } from "./words";

export const LINE_LENGTH = 500;

export const chatMuted = new Stored("chatMuted", false);

/** A room's chat. */
export class ChatState {
  lines = $state.raw<ChatMessage[]>([]);
  draft = $state("");
  unread = $state(0);
  /** Whether the chat is on show. */
  reading = false;

  #unconfirmed = "";
  #loaded = false;

  constructor(private showNotice: (text: string) => void) {}

  takeHistory(lines: ChatMessage[], you: Seat | null): void {
    const missed = this.#loaded ? lines.slice(this.lines.length) : [];
    this.lines = lines;
    this.#loaded = true;
    for (const line of missed) this.#onLine(line, you);
  }

  take(line: ChatMessage, you: Seat | null): void {
    this.lines = [...this.lines, line];
    this.#onLine(line, you);
  }

  /** The draft was sent. It is kept until the server has echoed it. */
  sent(): void {
    this.#unconfirmed = this.draft;
    this.draft = "";
  }

  /** Returns a line that did not get through to its field. */
  restoreDraft(): void {
    this.draft ||= this.#unconfirmed;
    this.#unconfirmed = "";
  }

  #onLine(line: ChatMessage, you: Seat | null) {
    if (line.seat === you) this.#unconfirmed = "";
    else if (!chatMuted.current && !this.reading) {
      this.unread++;
      this.showNotice(words.said(line.name, line.text));
      sound("click", 12);
    }
  }
}

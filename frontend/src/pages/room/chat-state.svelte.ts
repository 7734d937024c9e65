import type { ChatMessage } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { dropDrafts, readDraft, writeDraft } from "../../kit/drafts";
import { Stored } from "../../kit/stored.svelte";
import { sound } from "../../kit/sound";
import type { Item } from "../../common/outbox/items";
import type { Outbox } from "../../common/outbox/outbox.svelte";
import { words } from "./words";

export const LINE_LENGTH = 500;

export const chatMuted = new Stored("chatMuted", false);

const draftKey = (code: string) => `${code}/chat`;

/** A room's chat. */
export class ChatState {
  lines = $state.raw<ChatMessage[]>([]);
  unread = $state(0);
  /** Whether the chat is on show. */
  reading = false;

  #draft: string;
  #loaded = false;

  constructor(
    private code: string,
    private outbox: Outbox,
    private showNotice: (text: string) => void,
  ) {
    this.#draft = $state(readDraft<string>(draftKey(code)) ?? "");
  }

  /** The line being typed, which is kept for this room. */
  get draft(): string {
    return this.#draft;
  }

  set draft(text: string) {
    this.#draft = text;
    if (text) writeDraft(draftKey(this.code), text);
    else dropDrafts((key) => key === draftKey(this.code));
  }

  /** My lines on their way. One that the server has echoed and not yet acknowledged is in `lines` instead. */
  get sending(): { id: string; text: string; slow: boolean }[] {
    return this.outbox.waitingFor(this.code).flatMap((item) => {
      const { id, message, seat, occurrence = 1 } = item;
      if (message.type !== "chat" || this.#count(message.text, seat) >= occurrence) return [];
      return { id, text: message.text, slow: this.outbox.isSlow(item) };
    });
  }

  nextOccurrence(text: string, you: Seat | null): number {
    return this.#count(text, you) + this.sending.filter((line) => line.text === text).length + 1;
  }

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

  /** Returns a line that the server can't accept to its field, to be mended. */
  onSettled(item: Item): void {
    if (item.kind === "chat" && item.message.type === "chat" && item.failure?.code === "invalid")
      this.draft ||= item.message.text;
  }

  #count(text: string, seat: Seat | null) {
    return this.lines.filter((line) => line.seat === seat && line.text === text).length;
  }

  #onLine(line: ChatMessage, you: Seat | null) {
    if (line.seat === you || chatMuted.current || this.reading) return;
    this.unread++;
    this.showNotice(words.said(line.name, line.text));
    sound("click", 12);
  }
}

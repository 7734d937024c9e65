import words from "messages:room/notices";
import type { Chat, ChatMessage, HistoryMessage } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { dropDrafts, readDraft, writeDraft } from "../../kit/drafts";
import { sound } from "../../kit/sound";
import { isChatMuted, muteChat } from "../../common/chat-muted";
import { displayName, isolate } from "../../common/names";
import type { Item } from "../../common/outbox/items";
import type { Outbox } from "../../common/outbox/outbox.svelte";
import { textOf } from "../../common/chat-text";

export type Said = Pick<Chat, "text" | "phrase">;

const draftKey = (code: string) => `${code}/chat`;

/** A room's chat. */
export class ChatState {
  lines = $state.raw<ChatMessage[]>([]);
  /** Whether the chat is on show. */
  reading = false;

  #draft: string;
  #loaded = false;
  #you = $state<Seat | null>(null);
  /** The number of the last line that has been read, on any device. */
  #read = $state(0);

  constructor(
    private code: string,
    private outbox: Outbox,
    private showNotice: (text: string) => void,
    private sendRead: (number: number) => void,
  ) {
    this.#draft = $state(readDraft<string>(draftKey(code)) ?? "");
  }

  get muted(): boolean {
    return isChatMuted(this.code);
  }

  set muted(muted: boolean) {
    muteChat(this.code, muted);
  }

  get unread(): number {
    return this.lines.filter((line) => line.number > this.#read && this.#isHeard(line)).length;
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
      if (message.type !== "chat" || this.#count(textOf(message), seat) >= occurrence) return [];
      return { id, text: textOf(message), slow: this.outbox.isSlow(item) };
    });
  }

  nextOccurrence(said: Said, you: Seat | null): number {
    const text = textOf(said);
    return this.#count(text, you) + this.sending.filter((line) => line.text === text).length + 1;
  }

  takeHistory({ chat: lines, read_chat }: HistoryMessage, you: Seat | null): void {
    const known = (this.#loaded ? this.lines : lines).at(-1)?.number ?? 0;
    this.lines = lines;
    this.#you = you;
    // The server keeps no mark for a watcher, who has missed nothing from before they came.
    this.#read = read_chat ?? (this.#loaded ? this.#read : known);
    this.#loaded = true;
    for (const line of lines) if (line.number > known) this.#onLine(line);
  }

  take(line: ChatMessage, you: Seat | null): void {
    this.lines = [...this.lines, line];
    this.#you = you;
    this.#onLine(line);
  }

  erase(seat: Seat): void {
    this.lines = this.lines.filter((line) => line.seat !== seat);
  }

  markRead(): void {
    const last = this.lines.findLast((line) => line.seat !== this.#you)?.number ?? 0;
    if (last <= this.#read) return;
    this.#read = last;
    if (this.#you !== null) this.sendRead(last);
  }

  /** Returns a line that the server can't accept to its field, to be mended. */
  onSettled(item: Item): void {
    if (item.kind === "chat" && item.message.type === "chat" && item.failure?.code === "invalid")
      this.draft ||= item.message.text ?? "";
  }

  #count(text: string, seat: Seat | null) {
    return this.lines.filter((line) => line.seat === seat && textOf(line) === text).length;
  }

  #isHeard(line: ChatMessage) {
    return line.seat !== this.#you && !this.muted;
  }

  #onLine(line: ChatMessage) {
    if (!this.#isHeard(line) || line.number <= this.#read || this.reading) return;
    this.showNotice(words.chatLine({ name: displayName(line.name), text: isolate(textOf(line)) }));
    sound("click", 12);
  }
}

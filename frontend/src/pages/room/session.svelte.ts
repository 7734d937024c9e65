import { backoff } from "../../api/backoff";
import { RoomSocket } from "../../api/socket";
import type * as wire from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { secondsSince } from "../../common/elapsed";
import { words as shared } from "../../common/words";
import { ChatState } from "./chat-state.svelte";
import { MatchStates } from "./match-states.svelte";
import { words } from "./words";

/** With fewer seconds than this on my running clock, no animation may cost me any. */
const LOW_TIME = 20;

const promptId = (state?: wire.StateMessage) => (state?.prompt as { id: string } | null)?.id;

const finished = ({ series }: wire.RoomInfo) => series.wins[0] + series.wins[1] + series.draws;

/** What a session asks of the browser. */
export interface Browser {
  openWebSocket(code: string): WebSocket;
  showNotice(text: string): void;
  forgetToken(token: string | null): void;
  reloadIfOutdated(build: string): void;
}

/** A tab's state in a room: what the server has sent, and the action that it has yet to confirm. */
export class Session {
  readonly states = new MatchStates();
  readonly chat: ChatState;
  room: wire.RoomInfo;
  connection = $state<"connecting" | "up" | "down" | "restarting" | "gone">("connecting");
  /** My action, until a state shows that its prompt has closed. */
  pending = $state.raw<wire.Act>();
  /** How often the server has failed to save it. */
  failures = $state(0);

  readonly #browser: Browser;
  #socket: RoomSocket | undefined;
  #token: string | null = null;
  #retry: number | undefined;
  #resend = false;
  #roomAt = $state(Date.now());
  #clocks = $state.raw<{ left: number[]; running: boolean[]; at: number }>();

  constructor(room: wire.RoomInfo, browser: Browser) {
    this.#browser = browser;
    this.chat = new ChatState(browser.showNotice);
    this.room = $state.raw(room);
  }

  /** Connects as a player, or with a null token to watch. It returns what disconnects. */
  connect(token: string | null): () => void {
    this.#token = token;
    this.#resend = true;
    const open = () => this.#browser.openWebSocket(this.room.code);
    const socket = (this.#socket = new RoomSocket(open, token, this));
    return () => {
      clearTimeout(this.#retry);
      socket.close();
    };
  }

  /** The prompt that the player may answer now. */
  get prompt(): unknown {
    const { playing, shown } = this.states.playback;
    return playing || this.pending || shown?.version !== this.states.latest?.version ? null : shown?.prompt;
  }

  secondsLeft(seat: Seat): number | null {
    if (!this.#clocks) return null;
    const { left, running, at } = this.#clocks;
    return Math.max(0, left[seat] - (running[seat] ? secondsSince(at) : 0));
  }

  clockRuns(seat: Seat): boolean {
    return this.#clocks?.running[seat] ?? false;
  }

  /** For a seat that is away, the seconds until the other may claim the win. */
  claimIn(seat: Seat): number | null {
    const seconds = this.room.claim_in[seat];
    return seconds === null ? null : Math.max(0, seconds - secondsSince(this.#roomAt));
  }

  act = (action: unknown): void => {
    const prompt = promptId(this.states.latest);
    if (!this.prompt || !prompt) return;
    this.pending = { type: "act", prompt, action: $state.snapshot(action) };
    this.#sendPending();
  };

  /** Sends what is not worth keeping for later, and says so if it can't. */
  send(message: wire.End | wire.Agree | wire.Decline | wire.Chat): boolean {
    const sent = this.connection === "up" && !!this.#socket?.send(message);
    if (!sent) this.#browser.showNotice(words.notSent);
    return sent;
  }

  onMessage(message: wire.ServerMessage): void {
    if (message.type === "room") this.#takeRoom(message);
    else if (message.type === "history") {
      this.states.takeHistory(message.events);
      this.chat.takeHistory(message.chat, this.room.you);
    } else if (message.type === "state") this.#takeState(message);
    else if (message.type === "chat") this.chat.take(message, this.room.you);
    else if (message.type === "error") this.#takeError(message);
  }

  onDisconnect(restart: boolean): void {
    this.#resend = true;
    this.chat.restoreDraft();
    if (this.connection !== "restarting") this.connection = restart ? "restarting" : "down";
    // A server that is down charges nobody.
    if (restart && this.#clocks) {
      const left = [this.secondsLeft(0) ?? 0, this.secondsLeft(1) ?? 0];
      this.#clocks = { left, running: [false, false], at: Date.now() };
    }
  }

  #takeRoom(room: wire.RoomMessage) {
    this.#browser.reloadIfOutdated(room.build);
    if (room.you !== this.room.you) this.states.changeViewer();
    this.#reportRefusals(this.room, room);
    this.room = room;
    this.#roomAt = Date.now();
    this.connection = "up";
  }

  /** Says so when an offer of mine has come to nothing. */
  #reportRefusals(before: wire.RoomInfo, now: wire.RoomInfo) {
    if (now.you === null || now.match !== before.match || finished(now) !== finished(before)) return;
    for (const offer of ["draw", "rematch"] as const) {
      if (before.offers[offer] === now.you && now.offers[offer] === null)
        this.#browser.showNotice(words.offerGone[offer]);
    }
  }

  #takeState(state: wire.StateMessage) {
    if (!this.states.take(state)) return this.#socket?.reconnect();
    this.#clocks = state.clocks ? { left: state.clocks, running: state.waiting, at: Date.now() } : undefined;

    if (this.pending?.prompt !== promptId(state)) this.#settle();
    else if (this.#resend) this.#sendPending();
    this.#resend = false;

    const mine = this.room.you === null ? null : this.secondsLeft(this.room.you);
    if (state.prompt && mine !== null && mine < LOW_TIME) this.states.playback.skip();
  }

  #takeError({ code, message }: wire.ErrorMessage) {
    if (code === "unauthorized") return this.#browser.forgetToken(this.#token);
    if (code === "not_found") {
      this.connection = "gone";
      return this.#socket?.close();
    }
    // A refused hello is followed by a close, and so by another try.
    if (this.connection !== "up") return;

    this.chat.restoreDraft();
    if (this.pending && (code === "unavailable" || code === "rate_limited")) {
      clearTimeout(this.#retry);
      this.#retry = window.setTimeout(() => this.#sendPending(), backoff(this.failures++));
      return;
    }
    this.#settle();
    // Another tab, or an earlier copy of this action, answered first: its state follows.
    if (code !== "stale") this.#browser.showNotice(shared.refusal(code, message));
  }

  #sendPending() {
    if (this.pending && this.connection === "up") this.#socket?.send(this.pending);
  }

  #settle() {
    clearTimeout(this.#retry);
    this.pending = undefined;
    this.failures = 0;
  }
}

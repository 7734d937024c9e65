import { on } from "svelte/events";
import words from "messages:room/notices";
import { describeError } from "../../api/describe-error";
import type { Outage } from "../../api/health";
import { type Network, Socket } from "../../api/socket";
import type * as wire from "../../api/wire";
import type { Seat } from "../../kit/contract";
import { secondsSince } from "../../common/elapsed";
import type { Command, ForRoom, Item } from "../../common/outbox/items";
import type { Outbox } from "../../common/outbox/outbox.svelte";
import { RoomSender } from "../../common/outbox/room-sender";
import { ChatState, type Said } from "./chat-state.svelte";
import { Clocks } from "./clocks.svelte";
import { Hint } from "./hint.svelte";
import { Looking } from "./looking";
import { MatchStates } from "../../match/match-states.svelte";
import { SharedPosition } from "./shared-position.svelte";

/** With fewer seconds than this on my running clock, animations are skipped. */
const LOW_TIME = 20;
/** The same limit for playing back missed steps, which may take a minute. */
const LOW_TIME_TO_CATCH_UP = 300;
/** For this long after the server closes the socket to restart, failures are put down to the restart. */
const RESTART_TAKES = 60_000;

const promptId = (state?: wire.StateMessage) => (state?.prompt as { id: string } | null)?.id;

const finished = ({ series }: wire.RoomInfo) => series.wins[0] + series.wins[1] + series.draws;

/** What a session asks of the browser. */
export interface Browser {
  network: Network;
  outbox: Outbox;
  showNotice(text: string): void;
  takeCalls(calls: wire.MyCall[]): void;
  checkIdentity(): void;
  reloadIfOutdated(build: string): void;
}

/** A tab's state in a room: what the server has sent. What the player sends goes by the outbox. */
export class Session {
  readonly states = new MatchStates();
  readonly clocks = new Clocks();
  readonly chat: ChatState;
  readonly hint: Hint;
  readonly shared: SharedPosition;
  room: wire.RoomInfo;
  connection = $state<"connecting" | "up" | "gone" | Outage>("connecting");
  /** True from when the server says that it can't save, until it has saved something. */
  unavailable = $state(false);

  readonly #browser: Browser;
  #socket: Socket | undefined;
  #sender: RoomSender | undefined;
  #looking: Looking | undefined;
  #roomAt = $state(Date.now());
  #restartEnds = 0;

  constructor(room: wire.RoomInfo, browser: Browser) {
    this.#browser = browser;
    this.chat = new ChatState(room.code, browser.outbox, browser.showNotice, (chat) =>
      this.#socket?.send({ type: "read", chat }),
    );
    this.hint = new Hint((message) => this.#socket?.send(message), browser.showNotice);
    this.shared = new SharedPosition((message) => this.#socket?.send(message), browser.showNotice);
    this.room = $state.raw(room);
  }

  /**
   * Connects as the cookie's player, or the token's. `opened` is false if the page came here by itself.
   * Returns a function that disconnects.
   */
  connect(token?: string, opened = true): () => void {
    const { network, outbox } = this.#browser;
    const { code } = this.room;
    const say = (value: boolean, idle?: number) => {
      if (!value) this.#markRead();
      socket.send({ type: "looking", value, idle });
    };
    const looking = (this.#looking = new Looking(say, this.#looking?.value ?? opened));
    const stops = [
      on(window, "pagehide", () => looking.value && this.#markRead()),
      on(document, "visibilitychange", () => this.#skipIfShortOfTime()),
      outbox.subscribe((item) => item?.room === code && this.#onSettled(item)),
    ];
    const hello = () => {
      const inPlay = this.room.match !== null && !this.states.latest?.result;
      return { token, history: true, looking: looking.forHello(inPlay), calls: true };
    };
    const socket: Socket = (this.#socket = new Socket(network, `rooms/${code}`, hello, this));
    const sender = (this.#sender = new RoomSender(outbox, code, (message) => socket.send(message)));
    return () => {
      if (looking.value) this.#markRead();
      for (const stop of stops) stop();
      for (const part of [looking, sender, socket]) part.close();
    };
  }

  /** The prompt that the player may answer now. */
  get prompt(): unknown {
    const { playing, shown } = this.states.playback;
    return playing || this.#answered || shown?.version !== this.states.latest?.version ? null : shown?.prompt;
  }

  /** Whether anything that I sent here has yet to be acknowledged. */
  get isSending(): boolean {
    return this.#browser.outbox.waitingFor(this.room.code).length > 0;
  }

  /** For a seat that is away, the seconds until the other may claim the win. */
  claimIn(seat: Seat): number | null {
    return this.#leftOf(this.room.claim_in[seat]);
  }

  /** The seconds until a pairing that has not begun is forfeited. */
  get deadlineIn(): number | null {
    return this.#leftOf(this.room.deadline_in);
  }

  act = (action: unknown): void => {
    const prompt = promptId(this.states.latest);
    if (this.prompt && prompt) this.#send("move", { type: "act", prompt, action: $state.snapshot(action) });
  };

  say(said: Said): void {
    this.#send("chat", { type: "chat", ...said }, this.chat.nextOccurrence(said, this.room.you));
  }

  /** It is said again on each connection, so it does not go by the outbox. */
  sayReviewing = (value: boolean): void => void this.#socket?.send({ type: "reviewing", value });

  offer = (type: wire.Agree["type"]): void => this.#sendHere("offer", { type });
  accept = (type: wire.Agree["type"]): void => this.#sendHere("answer", { type, accept: true });
  /** Turns down the other's offer, or takes back my own. */
  decline = (offer: wire.Decline["offer"]): void => this.#sendHere("answer", { type: "decline", offer });
  /** It names no version, since it stands whatever the opponent does meanwhile. */
  resign = (): void => this.#send("resign", { type: "resign", match: this.room.match });
  claim = (): void => this.#sendHere("claim", { type: "claim" });
  /** Aborts a match that has not begun. Unlike `resign`, it is no loss if they have just arrived. */
  leave = (): void => this.#sendHere("leave", { type: "claim" });

  onMessage(message: wire.ServerMessage): void {
    if (message.type === "room") this.#takeRoom(message);
    else if (message.type === "history") {
      this.states.takeHistory(message.events, message.missed);
      this.chat.takeHistory(message, this.room.you);
    } else if (message.type === "state") this.#takeState(message);
    else if (message.type === "chat") this.chat.take(message, this.room.you);
    else if (message.type === "erased") this.chat.erase(message.seat);
    else if (message.type === "calls") this.#browser.takeCalls(message.calls);
    else if (message.type === "ack") this.#setUnavailable(false);
    else if (message.type === "downtime") this.#takeDowntime(message);
    else if (message.type === "error") this.#takeError(message);
    this.hint.onMessage(message);
    this.shared.onMessage(message);
    this.#sender?.onMessage(message);
  }

  onSignedOut(): void {
    this.#browser.checkIdentity();
  }

  onDisconnect(outage: Outage): void {
    this.hint.onDisconnect();
    this.shared.onDisconnect();
    this.#sender?.onDisconnect();
    if (outage === "restarting") this.#restartEnds = Date.now() + RESTART_TAKES;
    this.connection = navigator.onLine && Date.now() < this.#restartEnds ? "restarting" : outage;
    this.unavailable = false;
    this.clocks.stop(this.connection !== "link");
  }

  /** Whether my answer to the open prompt is on its way. */
  get #answered(): boolean {
    const prompt = promptId(this.states.latest);
    const waiting = this.#browser.outbox.waitingFor(this.room.code);
    return waiting.some(({ message }) => message.type === "act" && message.prompt === prompt);
  }

  #leftOf(seconds: number | null) {
    return seconds === null ? null : Math.max(0, seconds - secondsSince(this.#roomAt));
  }

  #onSettled(item: Item) {
    this.chat.onSettled(item);
    if (!item.failure && (item.kind === "move" || item.kind === "resign")) this.#looking?.onActionTaken();
  }

  /** Reports the last version shown, so that no device plays it back again. A move implies this. */
  #markRead() {
    const { shown } = this.states.playback;
    if (shown?.version && this.room.you !== null)
      this.#socket?.send({ type: "read", match: shown.match, version: shown.version });
  }

  #send(kind: ForRoom["kind"], message: Command, occurrence?: number) {
    const { code, you } = this.room;
    if (you !== null) this.#browser.outbox.add({ kind, room: code, seat: you, message, occurrence });
  }

  /** Sends a command that is valid only in the present position, or after my own unacknowledged move. */
  #sendHere(kind: ForRoom["kind"], message: wire.Agree | wire.Decline | wire.End) {
    const { latest } = this.states;
    if (!latest) return;
    this.#send(kind, { ...message, match: latest.match, version: latest.version + Number(this.#answered) });
  }

  #takeRoom(room: wire.RoomMessage) {
    this.#browser.reloadIfOutdated(room.build);
    if (room.you === null && this.room.you !== null) this.onSignedOut();
    if (room.you !== this.room.you) this.states.changeViewer();
    this.#reportRefusals(this.room, room);
    this.#looking?.onRoom(room.match !== this.room.match);
    // The match begins once the earlier player's link has shown itself alive, and not every server can ping.
    if (room.you !== null && room.present?.every(Boolean)) this.#socket?.send({ type: "ping" });
    this.room = room;
    this.#roomAt = Date.now();
    this.connection = "up";
    this.#restartEnds = 0;
    this.#runClocks();
  }

  /** Shows a notice when my offer was declined or has lapsed. */
  #reportRefusals(before: wire.RoomInfo, now: wire.RoomInfo) {
    if (now.you === null || now.match !== before.match || finished(now) !== finished(before)) return;
    for (const offer of ["draw", "rematch"] as const) {
      if (before.offers[offer] === now.you && now.offers[offer] === null && !now.next)
        this.#browser.showNotice(words.offerGone[offer]);
    }
    if (before.next?.seat === now.you && !before.next_taken && !now.next && now.offers.rematch === null)
      this.#browser.showNotice(words.offerGone.next);
  }

  #takeState(state: wire.StateMessage) {
    if (!this.states.take(state)) return this.#socket?.reconnect();
    this.#setUnavailable(false);
    this.#runClocks();
    this.clocks.set(state.clocks);
    this.#skipIfShortOfTime();
  }

  #skipIfShortOfTime() {
    const mine = this.room.you === null ? null : this.clocks.secondsLeft(this.room.you);
    const { playback, latest } = this.states;
    const low = playback.catchingUp ? LOW_TIME_TO_CATCH_UP : LOW_TIME;
    if (latest?.prompt && mine !== null && mine < low) playback.skip();
  }

  #runClocks() {
    this.clocks.run((this.room.begun && this.states.latest?.waiting) || [false, false]);
  }

  #takeDowntime({ seconds, clocks }: wire.DowntimeMessage) {
    this.#setUnavailable(false);
    this.clocks.set(clocks);
    this.#browser.showNotice(words.downtime({ seconds: Math.max(1, Math.round(seconds)) }));
  }

  #takeError(error: wire.ErrorMessage) {
    const { code, id, reason } = error;
    if (code === "unauthorized") this.onSignedOut();
    else if (code === "forbidden" && id === undefined) {
      // The socket was refused: the player is banned, or a proxy hides the page's host.
      this.#browser.showNotice(describeError(error));
      this.#browser.checkIdentity();
    } else if (reason === "too_many_sockets" || reason === "too_many_watchers") {
      this.#browser.showNotice(describeError(error));
    } else if (code === "not_found") {
      this.connection = "gone";
      this.#socket?.close();
    } else if (code === "unavailable" || id !== undefined) this.#setUnavailable(code === "unavailable");
  }

  #setUnavailable(unavailable: boolean) {
    this.unavailable = unavailable;
    this.clocks.stop(unavailable);
  }
}

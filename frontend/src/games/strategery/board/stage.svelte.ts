// What is on show while a step plays: it runs from the view before the step to the view after it.
import type { Seat, Step, Tempo } from "../../../table/contract";
import { cue } from "../../../table/sound";
import type { Strategery } from "../shapes";
import type { Attacked, GameEvent, Placed, View } from "../wire";

const SLIDE = 260;
const FLIP = 420;
const FLIGHT = 380;
const VERDICT = 650;

/** A card in the air, between the centres of two things on the table. */
export interface Flight {
  card: string | null;
  from: DOMRect;
  to: DOMRect;
  delay: number;
}

/** Finds a square, a hand card, "pile", "fallen" or a seat's "hand-0". */
type Locate = (id: string) => HTMLElement | null;

export class Stage {
  /** A piece on its way. An attacker stops short, beside the defender. */
  slide = $state.raw<{ from: string; to: string } | null>(null);
  /** The attack whose outcome is being shown. */
  clash = $state.raw<Attacked | null>(null);
  lastAttack = $state.raw<Attacked | null>(null);
  /** The cards that are tipping over. */
  falling = $state.raw<string[]>([]);
  turning = $state(false);
  flights = $state.raw<Flight[]>([]);
  /** A view shown before its step has finished playing. */
  early = $state.raw<View | null>(null);

  readonly #locate: Locate;

  constructor(locate: Locate) {
    this.#locate = locate;
  }

  async play({ view, events }: Step<Strategery>, tempo: Tempo): Promise<void> {
    for (const event of events) await this.#playEvent(event, view, tempo);
    this.#show(view);
  }

  /** Drops all that belonged to the step before. */
  reset(): void {
    this.#show(null);
    this.flights = [];
  }

  #show(view: View | null): void {
    this.early = view;
    this.slide = this.clash = null;
    this.falling = [];
    this.turning = false;
  }

  async #playEvent(event: GameEvent, after: View, tempo: Tempo): Promise<void> {
    switch (event.kind) {
      case "laid":
        return cue(tempo, "flip");
      case "revealed":
        this.turning = true;
        await tempo.motion(FLIP);
        cue(tempo, "flip");
        this.#show(after);
        return tempo.motion(FLIP);
      case "moved":
        this.slide = event;
        await tempo.motion(SLIDE);
        return cue(tempo, "click");
      case "attacked":
        return this.#attack(event, after, tempo);
      case "placed":
        return this.#place(event, tempo);
    }
  }

  async #attack(attack: Attacked, after: View, tempo: Tempo): Promise<void> {
    this.slide = attack;
    await tempo.motion(SLIDE);
    cue(tempo, "crack");
    this.clash = this.lastAttack = attack;
    const losers = [
      ...(attack.outcome === "wins" ? [] : [attack.attacker]),
      ...(attack.outcome === "loses" ? [] : [attack.defender]),
    ];
    this.falling = losers.map((piece) => piece.card);
    await tempo.motion(VERDICT);
    cue(tempo, "thud");
    const fallen = losers.flatMap((piece) => [piece, ...piece.threes]);
    const routes = fallen.map(({ card }): Route => [card, attack.to, "fallen"]);
    if (attack.drew) routes.push([null, "pile", handOf(attack.seat)]);
    await this.#fly(routes, tempo);
    this.#show(after);
  }

  async #place({ card, seat, square }: Placed, tempo: Tempo): Promise<void> {
    await this.#fly([[card, this.#locate(card) ? card : handOf(seat), square]], tempo);
    cue(tempo, "click");
  }

  async #fly(routes: Route[], tempo: Tempo): Promise<void> {
    if (tempo.hurried) return;
    this.flights = routes.flatMap(([card, ...ends], index) => {
      const [from, to] = ends.map((id) => this.#locate(id)?.getBoundingClientRect());
      return from && to ? { card, from, to, delay: index * 60 } : [];
    });
    await tempo.motion(FLIGHT + (routes.length - 1) * 60);
    this.flights = [];
  }
}

type Route = [card: string | null, from: string, to: string];

export const handOf = (seat: Seat): string => `hand-${seat}`;

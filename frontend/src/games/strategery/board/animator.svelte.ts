// What is on show while a step plays: it runs from the view before the step to the view after it.
import type { Seat, Step, Timing } from "../../../kit/contract";
import { soundUnlessSkipped } from "../../../kit/sound";
import type { Strategery } from "../types";
import type { Attacked, GameEvent, Placed, View } from "../wire";

const SLIDE = 260;
const FLIP = 420;
const FLIGHT = 380;
const OUTCOME = 650;

/** A card that is animated from the centre of one element to that of another. */
export interface FlyingCard {
  card: string | null;
  from: DOMRect;
  to: DOMRect;
  delay: number;
}

/** Finds a square, a hand card, "pile", "fallen" or a seat's "hand-0". */
type Locate = (id: string) => HTMLElement | null;

export class Animator {
  /** A piece on its way. An attacker stops short, beside the defender. */
  slide = $state.raw<{ from: string; to: string } | null>(null);
  /** The attack whose outcome is being shown. */
  currentAttack = $state.raw<Attacked | null>(null);
  lastAttack = $state.raw<Attacked | null>(null);
  /** The cards that are tipping over. */
  falling = $state.raw<string[]>([]);
  turning = $state(false);
  flyingCards = $state.raw<FlyingCard[]>([]);
  /** A view shown before its step has finished playing. */
  early = $state.raw<View | null>(null);

  readonly #locate: Locate;

  constructor(locate: Locate) {
    this.#locate = locate;
  }

  async play({ view, events }: Step<Strategery>, timing: Timing): Promise<void> {
    for (const event of events) await this.#playEvent(event, view, timing);
    this.#show(view);
  }

  /** Drops all that belonged to the step before. */
  reset(): void {
    this.#show(null);
    this.flyingCards = [];
  }

  #show(view: View | null): void {
    this.early = view;
    this.slide = this.currentAttack = null;
    this.falling = [];
    this.turning = false;
  }

  async #playEvent(event: GameEvent, after: View, timing: Timing): Promise<void> {
    switch (event.kind) {
      case "laid":
        return soundUnlessSkipped(timing, "flip");
      case "revealed":
        this.turning = true;
        await timing.motion(FLIP);
        soundUnlessSkipped(timing, "flip");
        this.#show(after);
        return timing.motion(FLIP);
      case "moved":
        this.slide = event;
        await timing.motion(SLIDE);
        return soundUnlessSkipped(timing, "click");
      case "attacked":
        return this.#attack(event, after, timing);
      case "placed":
        return this.#place(event, timing);
    }
  }

  async #attack(attack: Attacked, after: View, timing: Timing): Promise<void> {
    this.slide = attack;
    await timing.motion(SLIDE);
    soundUnlessSkipped(timing, "crack");
    this.currentAttack = this.lastAttack = attack;
    const losers = [
      ...(attack.outcome === "wins" ? [] : [attack.attacker]),
      ...(attack.outcome === "loses" ? [] : [attack.defender]),
    ];
    this.falling = losers.map((piece) => piece.card);
    await timing.motion(OUTCOME);
    soundUnlessSkipped(timing, "thud");
    const fallen = losers.flatMap((piece) => [piece, ...piece.threes]);
    const routes = fallen.map(({ card }): Route => [card, attack.to, "fallen"]);
    if (attack.drew) routes.push([null, "pile", handOf(attack.seat)]);
    await this.#fly(routes, timing);
    this.#show(after);
  }

  async #place({ card, seat, square }: Placed, timing: Timing): Promise<void> {
    await this.#fly([[card, this.#locate(card) ? card : handOf(seat), square]], timing);
    soundUnlessSkipped(timing, "click");
  }

  async #fly(routes: Route[], timing: Timing): Promise<void> {
    if (timing.skipped) return;
    this.flyingCards = routes.flatMap(([card, ...ends], index) => {
      const [from, to] = ends.map((id) => this.#locate(id)?.getBoundingClientRect());
      return from && to ? { card, from, to, delay: index * 60 } : [];
    });
    await timing.motion(FLIGHT + (routes.length - 1) * 60);
    this.flyingCards = [];
  }
}

type Route = [card: string | null, from: string, to: string];

export const handOf = (seat: Seat): string => `hand-${seat}`;

// How the player last set up each kind of table, and opening one.
import { call } from "../../net/api";
import type { Clock, GameInfo, Invitation, Opponent, RoomInfo } from "../../net/wire";
import { recall, remember } from "../../table/remember";
import { callAsPlayer } from "../player";
import { go } from "../route.svelte";

export type Level = NonNullable<Opponent["bot"]>;

export interface Plan {
  game: string;
  options: Record<string, unknown>;
  bot: Level | null;
  clock: Clock | null;
  pace: RoomInfo["pace"];
}

const key = (game: string, computer: boolean) => `plan:${game}:${computer ? "computer" : "friend"}`;

export const lastPlan = (game: string, computer: boolean): Plan =>
  recall(key(game, computer), {
    game,
    options: {},
    bot: computer ? "easy" : null,
    clock: null,
    pace: "live",
  });

/** The plan with every option that the server has, and no other. */
export async function withDefaults(plan: Plan): Promise<Plan> {
  const games = await call<GameInfo[]>("GET", "games");
  const schema = games.find((game) => game.key === plan.game)?.options.properties ?? {};
  const options = Object.entries(schema as Record<string, { default: unknown }>).map(([name, option]) => [
    name,
    name in plan.options ? plan.options[name] : option.default,
  ]);
  return { ...plan, options: Object.fromEntries(options) };
}

export async function openTable(plan: Plan): Promise<void> {
  const { code } = await callAsPlayer<Invitation>("POST", "rooms", plan);
  remember(key(plan.game, plan.bot !== null), plan);
  go(`r/${code}`);
}

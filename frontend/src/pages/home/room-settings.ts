// How the player last set up each kind of room, and creating one.
import { request } from "../../api/http";
import type { Clock, GameInfo, Invitation, Opponent, RoomInfo } from "../../api/wire";
import { readStored, writeStored } from "../../kit/storage";
import { requestAsPlayer } from "../../common/player";
import { go } from "../../common/router.svelte";

export type Level = NonNullable<Opponent["bot"]>;

export interface RoomSettings {
  game: string;
  options: Record<string, unknown>;
  bot: Level | null;
  clock: Clock | null;
  pace: RoomInfo["pace"];
}

const key = (game: string, computer: boolean) => `plan:${game}:${computer ? "computer" : "friend"}`;

export const lastSettings = (game: string, computer: boolean): RoomSettings =>
  readStored(key(game, computer), {
    game,
    options: {},
    bot: computer ? "easy" : null,
    clock: null,
    pace: "live",
  });

/** The settings with every option that the server has, and no other. */
export async function withDefaults(settings: RoomSettings): Promise<RoomSettings> {
  const games = await request<GameInfo[]>("GET", "games");
  const schema = games.find((game) => game.key === settings.game)?.options.properties ?? {};
  const options = Object.entries(schema as Record<string, { default: unknown }>).map(([name, option]) => [
    name,
    name in settings.options ? settings.options[name] : option.default,
  ]);
  return { ...settings, options: Object.fromEntries(options) };
}

export async function createRoom(settings: RoomSettings): Promise<void> {
  const { code } = await requestAsPlayer<Invitation>("POST", "rooms", settings);
  writeStored(key(settings.game, settings.bot !== null), settings);
  go(`r/${code}`);
}

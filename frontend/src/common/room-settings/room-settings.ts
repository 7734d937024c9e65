// How the player last set up each kind of room, and creating one.
import { request } from "../../api/http";
import type { GameInfo, Opponent, Terms } from "../../api/wire";
import { findGame } from "../../games";
import { readStored, writeStored } from "../../kit/storage";
import { outbox } from "../outbox/outbox.svelte";
import { newRoomSender } from "../outbox/senders";
import { askToOpenRoom } from "../player";
import { go, route } from "../router.svelte";

export type Level = NonNullable<Opponent["bot"]>;

export interface RoomSettings extends Terms {
  bot: Level | null;
}

const key = (game: string, computer: boolean) => `plan:${game}:${computer ? "computer" : "friend"}`;

export function lastSettings(game: string, computer: boolean): RoomSettings {
  const last = readStored<RoomSettings>(key(game, computer), {
    game,
    options: {},
    bot: computer ? "easy" : null,
    clock: null,
    pace: "live",
  });
  return { ...last, options: { ...findGame(game)?.defaults, ...last.options } };
}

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

/** Opens a room and goes to it, unless the player has gone elsewhere meanwhile. */
export async function createRoom(settings: RoomSettings): Promise<void> {
  await askToOpenRoom(settings.bot === null);
  const { id, opened } = newRoomSender.create(settings);
  const from = route.path;
  try {
    const { code } = await opened;
    writeStored(key(settings.game, settings.bot !== null), settings);
    if (route.path === from) go(`r/${code}`);
  } catch (error) {
    // The caller shows why, beside its button.
    if (route.path === from) outbox.dismiss(id);
    throw error;
  }
}

// Who this browser is. A guest becomes a player on the server only when they first sit down.
import { request, hasCode } from "../api/http";
import type { Player, SignedIn } from "../api/wire";
import { Stored } from "../kit/stored.svelte";
import { words } from "./words";

export const NAME_LENGTH = 32;

export const token = new Stored<string | null>("token", null);
/** Empty until one is chosen. */
export const name = new Stored("name", "");
/** The players that this browser was before another device's seats were moved to it. */
export const formerPlayers = new Stored<Pick<SignedIn, "name" | "token">[]>("formerPlayers", []);

/** Drops a token that the server does not know, as after a new database. */
export function forget(unknown: string | null): void {
  if (token.current === unknown) token.current = null;
}

/** Sends a request as this browser's player if it has one, and otherwise returns `fallback()`. */
export async function requestOr<T>(
  fallback: () => T | Promise<T>,
  method: string,
  path: string,
  body?: unknown,
  headers?: HeadersInit,
) {
  const known = token.current;
  if (!known) return fallback();
  try {
    return await request<T>(method, path, known, body, headers);
  } catch (error) {
    if (!hasCode(error, "unauthorized")) throw error;
    forget(known);
    return fallback();
  }
}

/** Sends a request as this browser's player, who is made first if need be. */
export async function requestAsPlayer<T>(
  method: string,
  path: string,
  body?: unknown,
  headers?: HeadersInit,
): Promise<T> {
  await renaming;
  const asNewPlayer = async () => request<T>(method, path, await signUp(), body, headers);
  return requestOr(asNewPlayer, method, path, body, headers);
}

let signingUp: Promise<string> | undefined;

function signUp(): Promise<string> {
  signingUp ??= request<SignedIn>("POST", "players", null, { name: name.current || words.guest })
    .then((player) => (token.current ??= player.token))
    .finally(() => (signingUp = undefined));
  return signingUp;
}

// Leaving the name's field by pressing Play starts two requests, and the name must arrive first.
let renaming: Promise<unknown> = Promise.resolve();

export async function rename(chosen: string): Promise<void> {
  const before = name.current;
  name.current = chosen.trim();
  const saving = requestOr(() => null, "PATCH", "me", { name: name.current || words.guest });
  renaming = saving.catch(() => (name.current = before));
  await saving;
}

/** Takes up a change of name that was made on another device. */
export async function refreshName(): Promise<void> {
  await renaming;
  const before = name.current;
  const player = await requestOr<Player | null>(() => null, "GET", "me");
  if (player && name.current === before && player.name !== (before || words.guest))
    name.current = player.name;
}

export async function erase(): Promise<void> {
  const player = await requestOr<Player | null>(() => null, "POST", "me/erase");
  name.current = player?.name ?? "";
}

/** Becomes another player, and keeps the present one to switch back to. */
export function become(player: Pick<SignedIn, "name" | "token">, keepPresent = true): void {
  const others = formerPlayers.current.filter((former) => former.token !== player.token);
  if (keepPresent && token.current) others.push({ name: name.current || words.guest, token: token.current });
  formerPlayers.current = others;
  name.current = player.name;
  token.current = player.token;
}

export async function redeem(secret: string): Promise<void> {
  const present = await requestOr<Player | null>(() => null, "GET", "me");
  const player = await request<SignedIn>("POST", "transfers/redeem", null, { secret });
  become(player, player.id !== present?.id);
}

// Requests as this browser's player. A guest becomes a player on the server only when they first sit down.
import { hasCode, hasReason, request } from "../api/http";
import type { Greeting } from "../api/socket";
import type { Joined, NewPlayer, SignedIn } from "../api/wire";
import { Stored } from "../kit/stored.svelte";
import { storedToken, storeToken } from "./identity/cookie";
import { identity } from "./identity/identity.svelte";
import { passphrase } from "./identity/passphrase.svelte";
import { GUEST } from "./names";

/** Empty until one is chosen. It is kept for before there is a player, and before the server has answered. */
export const name = new Stored("name", "");

/** Kept until the answer has come: an invitation to a private server lets only one newcomer in. */
const signUpKey = new Stored("signUpKey", "");

identity.subscribe(({ player }) => {
  if (player) name.current = player.name === GUEST ? "" : player.name;
});

/** Sends a request that needs no player. It waits for the session only while a token has yet to move. */
export async function requestAsAnyone<T>(method: string, path: string): Promise<T> {
  if (!identity.token) return request(method, path);
  return requestOr(() => request<T>(method, path), method, path);
}

/** Sends a request as this browser's player if it has one, and otherwise returns `fallback()`. */
export async function requestOr<T>(
  fallback: () => T | Promise<T>,
  method: string,
  path: string,
  body?: unknown,
  headers?: HeadersInit,
) {
  if (!(await identity.known()).player) return fallback();
  try {
    return await request<T>(method, path, identity.token, body, headers);
  } catch (error) {
    if (!hasCode(error, "unauthorized")) throw error;
    await identity.refresh();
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
  const asNewPlayer = async () => {
    await signUp();
    return request<T>(method, path, identity.token, body, headers);
  };
  return requestOr(asNewPlayer, method, path, body, headers);
}

/** Joins a room or a club. On a private server, its code lets a newcomer in. */
export async function joinByInvitation<T>(path: string, code: string): Promise<T> {
  const asNewPlayer = async () => {
    await signUp(code);
    return request<T>("POST", path, identity.token);
  };
  return requestOr(asNewPlayer, "POST", path);
}

/** Returns the messages with which the room's socket would now greet this player. */
export async function joinRoom(code: string): Promise<Greeting> {
  return (await joinByInvitation<Joined>(`rooms/${code}/join?greeting=true`, code)).greeting as Greeting;
}

/** On a private server, asks for the passphrase if a new room would need it. */
export async function askToOpenRoom(forOthers: boolean): Promise<void> {
  const { session } = identity;
  if (!session?.private) return;
  if (!session.player) await signUp();
  else if (forOthers && !session.may_invite)
    await passphrase.ask((typed) =>
      identity.change(() => request("POST", "me/passphrase", identity.token, { passphrase: typed })),
    );
}

async function signUp(invitation?: string) {
  try {
    await createPlayer({ invitation });
  } catch (error) {
    if (!hasReason(error, "passphrase_needed")) throw error;
    await passphrase.ask((typed) => createPlayer({ passphrase: typed }));
  }
}

function createPlayer(admission: Omit<NewPlayer, "name">) {
  return identity.change(async ({ player }) => {
    if (player || storedToken()) return;
    const body = { name: name.current || GUEST, ...admission };
    signUpKey.current ||= crypto.getRandomValues(new Uint32Array(5)).join("-");
    const headers = { "Idempotency-Key": signUpKey.current };
    storeToken((await request<SignedIn>("POST", "players", null, body, headers)).token);
    signUpKey.current = "";
  });
}

/** Leaving the name's field by pressing Play starts two requests. This one goes first. */
export async function rename(typed: string): Promise<void> {
  const before = name.current;
  const chosen = (name.current = typed.trim());
  if (identity.session && !identity.player) return;
  try {
    await identity.change(async ({ player }) => {
      if (player) await request("PATCH", "me", identity.token, { name: chosen || GUEST });
    });
  } catch (error) {
    // For a browser that has been signed out, the name is the next player's.
    if (hasCode(error, "unauthorized")) return identity.check();
    name.current = before;
    throw error;
  }
}

export async function erase(): Promise<void> {
  await identity.change(() => request("POST", "me/erase", identity.token));
}

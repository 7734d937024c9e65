// Puts tokens into the server's cookie, which no script can read.
import { hasCode, request } from "../../api/http";
import type { Player, Session, SignIn } from "../../api/wire";
import { readStored, removeStored, writeStored } from "../../kit/storage";

// Version 0.1.0 kept its players under these keys. A token now stays there only until the cookie has it.
const TOKEN = "token";
const FORMER = "formerPlayers";

export const storedToken = (): string | undefined => readStored<string | null>(TOKEN, null) ?? undefined;

const formerTokens = () => readStored<{ token: string }[]>(FORMER, []).map((former) => former.token);

/** Makes it the present token, and keeps the one that was. */
export function storeToken(token: string): void {
  const others = [...formerTokens(), storedToken()].filter((other) => other && other !== token);
  if (others.length)
    writeStored(
      FORMER,
      others.map((other) => ({ token: other })),
    );
  writeStored(TOKEN, token);
}

/** By player, while the cookie doesn't work. */
const spareTokens = new Map<string, string>();

export async function switchPlayer(id: string): Promise<void> {
  const token = spareTokens.get(id);
  if (token) storeToken(token);
  else await signIn({ player: id });
}

export const signIn = (by: SignIn): Promise<Session> => request("POST", "session", null, by);

export const holds = ({ player, former }: Session, id: string): boolean =>
  [player, ...former].some((held) => held?.id === id);

/** Asks who this browser is, once all stored tokens have been offered to the cookie. */
export async function readSession(): Promise<Session> {
  const token = storedToken();
  const tokens = formerTokens();
  const answers = new Map<string, Session>();
  let refused = false;
  for (const each of token ? [...tokens, token] : tokens) {
    try {
      answers.set(each, await signIn({ token: each }));
    } catch (error) {
      // Behind a proxy that hides the page's host, the Origin check refuses every cookie.
      if (hasCode(error, "forbidden")) refused = true;
      else if (!hasCode(error, "unauthorized")) throw error;
      else if (each === token) removeStored(TOKEN);
    }
  }

  const session = await request<Session>("GET", "session");
  if (!refused && [...answers.values()].every(({ player }) => player && holds(session, player.id))) {
    if (storedToken() === token) removeStored(TOKEN);
    removeStored(FORMER);
    return session;
  }
  if (!token || !storedToken()) return session;
  const present = answers.get(token) ?? { ...session, player: await request<Player>("GET", "me", token) };
  const former = new Map<string, Player>();
  for (const [each, { player }] of answers) {
    if (!player || player.id === present.player?.id) continue;
    former.set(player.id, player);
    spareTokens.set(player.id, each);
  }
  return { ...present, former: [...former.values()] };
}

/** Whether this browser keeps a cookie. `navigator.cookieEnabled` may say yes where it doesn't. */
export function keepsCookies(): boolean {
  const probe = "facedown-probe=1";
  document.cookie = `${probe}; SameSite=Lax`;
  const kept = document.cookie.includes(probe);
  document.cookie = `${probe}; SameSite=Lax; Max-Age=0`;
  return kept;
}

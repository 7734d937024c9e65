import { hasCode } from "../../api/http";
import { preconnect } from "../../api/socket";
import { identity } from "../../common/identity/identity.svelte";
import { GUEST } from "../../common/names";
import { joinRoom, name } from "../../common/player";
import type { Seat } from "../../kit/contract";

/** Joins from an invitation in two round trips, by the end of which the room's socket is open too. */
export async function takeSeat(code: string): Promise<Seat> {
  try {
    await identity.signUpByCookie(name.current || GUEST);
  } catch (error) {
    // Behind a proxy that hides the page's host, the Origin check refuses every cookie. A token still works.
    if (!hasCode(error, "forbidden")) throw error;
  }
  const { changes } = identity;
  const discard = preconnect(`rooms/${code}`);
  try {
    const { seat } = await joinRoom(code);
    if (identity.changes !== changes) discard(); // it was opened with another cookie
    return seat;
  } catch (error) {
    discard();
    throw error;
  }
}

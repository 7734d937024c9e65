import { hasCode } from "../../api/http";
import { type Greeting, preconnect } from "../../api/socket";
import { identity } from "../../common/identity/identity.svelte";
import { GUEST } from "../../common/names";
import { joinRoom, name } from "../../common/player";

/** Joins from an invitation in two round trips, which bring the match and open the room's socket too. */
export async function takeSeat(code: string): Promise<Greeting> {
  try {
    await identity.signUpByCookie(name.current || GUEST);
  } catch (error) {
    // Behind a proxy that hides the page's host, the Origin check refuses every cookie. A token still works.
    if (!hasCode(error, "forbidden")) throw error;
  }
  const { changes } = identity;
  const discard = preconnect(`rooms/${code}`);
  try {
    const greeting = await joinRoom(code);
    if (identity.changes !== changes) discard(); // it was opened with another cookie
    return greeting;
  } catch (error) {
    discard();
    throw error;
  }
}

// When a recovery link is offered: after a player's first move, and until they have one or say no.
import { Stored } from "../../kit/stored.svelte";
import { outbox } from "../outbox/outbox.svelte";
import { identity } from "./identity.svelte";

// Each holds a player's id.
const moved = new Stored<string | null>("moved", null);
const declined = new Stored<string | null>("recoveryDeclined", null);

outbox.subscribe((item) => {
  if (item?.kind === "move" && !item.failure && identity.player) moved.current = identity.player.id;
});

export const recoveryOffer = {
  /** `movedElsewhere` is for a caller who knows of a move that this browser did not see. */
  isDue(movedElsewhere = false): boolean {
    const { player, session } = identity;
    if (!player || session?.has_recovery || declined.current === player.id) return false;
    return movedElsewhere || moved.current === player.id;
  },
  decline(): void {
    declined.current = identity.player?.id ?? null;
  },
};

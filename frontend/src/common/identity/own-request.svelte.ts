import words from "messages:app/identity";
import { hasReason } from "../../api/http";
import type { RecoveryRequest } from "../../api/wire";
import { Stored } from "../../kit/stored.svelte";
import { displayName } from "../names";
import { notices } from "../notices.svelte";
import { identity } from "./identity.svelte";

const ASK_EVERY = 2000;

/** What this browser has asked the host for. It outlasts a reload, and is followed on every page. */
class OwnRequest {
  /** Whether the last one could no longer be used. */
  lapsed = $state(false);
  #stored = new Stored<(RecoveryRequest & { name: string }) | null>("recoveryRequest", null);

  get current() {
    return this.#stored.current;
  }

  set current(request) {
    [this.#stored.current, this.lapsed] = [request, false];
  }

  /** Takes the secret of a request, or of a recovery link. */
  async become(secret: string): Promise<void> {
    const { player } = await identity.redeem(secret);
    this.current = null;
    if (player) notices.add(words.welcomeBack({ name: displayName(player.name) }));
  }

  /** For an effect. Asks until the host has approved, and returns a function that stops that. */
  follow(): (() => void) | undefined {
    const secret = this.current?.secret;
    if (!secret) return;
    let asking = false;
    const timer = setInterval(async () => {
      if (asking) return;
      asking = true;
      await this.become(secret).catch((error) => {
        if (hasReason(error, "link_expired") && this.current?.secret === secret)
          [this.#stored.current, this.lapsed] = [null, true];
      });
      asking = false;
    }, ASK_EVERY);
    return () => clearInterval(timer);
  }
}

export const ownRequest = new OwnRequest();

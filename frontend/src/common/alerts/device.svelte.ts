// Whether this device takes alerts, and its subscription to them.
import { hasCode, request } from "../../api/http";
import type { PushKey } from "../../api/wire";
import { Stored } from "../../kit/stored.svelte";
import { requestOr } from "../player";
import { address } from "../router.svelte";
import type words from "messages:app/alerts";
import { subscribe } from "./subscribe";
import { LANGUAGE } from "../../kit/format";

type Obstacle = keyof typeof words.obstacles;

function lastingObstacle(): Obstacle | null {
  if (!isSecureContext) return "plainHttp";
  if ("Notification" in window && "serviceWorker" in navigator) return null;
  // An iPad calls itself a Macintosh.
  const onIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return onIos ? "homeScreen" : "unsupported";
}

/** Not that of a Facedown higher up on the same host, which the browser would offer in its place. */
export async function ownWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (lastingObstacle()) return;
  const found = await navigator.serviceWorker.getRegistration(address("")).catch(() => undefined);
  return found?.scope === address("") ? found : undefined;
}

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const script = LANGUAGE === "en" ? "notifier.js" : `notifier.${LANGUAGE}.js`;
  const registration = await navigator.serviceWorker.register(address(script));
  const coming = registration.active ? null : (registration.installing ?? registration.waiting);
  while (coming && !registration.active && coming.state !== "redundant")
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  return registration;
}

async function subscription(): Promise<PushSubscription> {
  const { pushManager } = await activeWorker();
  const { key } = await request<PushKey>("GET", "push");
  return subscribe(pushManager, key);
}

class DeviceAlerts {
  readonly possible = !lastingObstacle();
  obstacle = $state(lastingObstacle());
  /** Whether the server has this device's subscription. If so, the page shows no notification itself. */
  pushed = false;
  /** Null until the player has decided. */
  #wanted = new Stored<boolean | null>("notify", null);
  #permission = $state(this.possible && Notification.permission);
  #queue = Promise.resolve();

  get on(): boolean {
    return this.possible && this.#wanted.current === true && Notification.permission === "granted";
  }

  /** Whether alerts could be offered, and the player has yet to say yes or no, here or to the browser. */
  get undecided(): boolean {
    return this.possible && this.#wanted.current === null && this.#permission !== "denied";
  }

  /** Call it from a press, or the browser won't ask. */
  async turnOn(): Promise<void> {
    if (!(await this.#ask())) this.obstacle = "blocked";
  }

  turnOff(): void {
    this.#wanted.current = false;
    this.obstacle = null;
    this.#inTurn(async () => {
      this.pushed = false;
      // Either is enough: the server drops a subscription that the push service no longer knows.
      const held = ownWorker().then((worker) => worker?.pushManager.getSubscription());
      await Promise.allSettled([
        requestOr(() => null, "DELETE", "me/push"),
        held.then((each) => each?.unsubscribe()),
      ]);
    });
  }

  /** For a moment at which alerts become useful. It leaves alone a player who has decided. */
  offer = (): void => {
    if (this.undecided) this.#ask();
  };

  /** Gives the subscription to the present player. Browsers replace theirs, so each visit does it anew. */
  renew(): void {
    this.#inTurn(async () => {
      if (!this.on) return;
      try {
        const body = (await subscription()).toJSON();
        this.pushed = (await requestOr(() => null, "POST", "me/push", body)) !== null;
        this.obstacle = null;
      } catch (error) {
        this.pushed = false;
        this.obstacle = hasCode(error, "offline") || hasCode(error, "unavailable") ? "noServer" : "noPush";
      }
    });
  }

  async #ask(): Promise<boolean> {
    this.#permission = await Notification.requestPermission();
    if (this.#permission !== "granted") return false;
    this.#wanted.current = true;
    this.renew();
    return true;
  }

  /** So that of two quick presses, the last decides. */
  #inTurn(work: () => Promise<void>) {
    this.#queue = this.#queue.then(work);
  }
}

export const deviceAlerts = new DeviceAlerts();

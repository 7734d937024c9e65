// The service worker, built as notifier.js. It shows alerts and opens their tables, and caches nothing.
import { subscribe } from "../common/alerts/subscribe";
import type { TabState, ToTab } from "../common/alerts/tab-messages";
import { type Alert, body, title } from "./describe";

// TypeScript's own types for a worker can't be used beside those for a page.
type Extendable<Fields> = Fields & { waitUntil(work: Promise<unknown>): void };
interface Events {
  install: object;
  push: { data: { json(): Alert } | null };
  pushsubscriptionchange: object;
  notificationclick: { notification: Notification };
}
interface Tab {
  focus(): Promise<unknown>;
  postMessage(message: ToTab, ports?: MessagePort[]): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Extendable<Events[Type]>) => void,
  ): void;
};

/** A frozen tab never answers, and Firefox lets a click open a window for only a second. */
const ANSWER_WITHIN = 500;

let showing = Promise.resolve();

// The worker of an older release may still be active, and it would show no push.
self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

// Browsers end a subscription whose pushes show nothing, so even an empty one is shown.
self.addEventListener("push", (event) => {
  const alert = event.data?.json() ?? { kind: "", path: "" };
  // One at a time: Chromium can lose a notification if they are listed while it is being shown.
  event.waitUntil((showing = showing.catch(() => {}).then(() => show(alert))));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

async function show(alert: Alert) {
  const { registration } = self;
  // By this worker's own address: the server may be known under several, and a seat is held under one.
  const url = new URL(alert.path, registration.scope).href;
  // Safari does not replace by tag.
  for (const shown of await registration.getNotifications({ tag: url })) shown.close();
  const icon = `${registration.scope}icon-192.png`;
  const options = { body: body(alert), tag: url, data: url, icon, renotify: true };
  await registration.showNotification(title(alert), options);
}

/** The cookie signs it in. */
async function subscribeAgain() {
  const { scope, pushManager } = self.registration;
  const { key } = await (await fetch(`${scope}api/push`)).json();
  const body = JSON.stringify(await subscribe(pushManager, key));
  await fetch(`${scope}api/me/push`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
}

/** Each tab is asked what it shows, since a client's `url` is only the one that it was loaded with. */
async function openPage(url: string) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const states = await Promise.all(tabs.map(stateOf));
  const there = tabs.find((_, index) => states[index]?.url === url);
  const tab = there ?? tabs.find((_, index) => states[index]?.busy === false);
  if (!there) tab?.postMessage({ scope: self.registration.scope, show: url });
  await (tab ? tab.focus() : self.clients.openWindow(url));
}

function stateOf(tab: Tab): Promise<TabState | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage({ scope: self.registration.scope }, [port2]);
    setTimeout(resolve, ANSWER_WITHIN);
  });
}

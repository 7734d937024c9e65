// The service worker, built as notifier.js. It shows alerts and opens their tables, and caches nothing.
import { type Alert, body, title } from "./describe";

// TypeScript's own types for a worker can't be used beside those for a page.
type Extendable<Fields> = Fields & { waitUntil(work: Promise<unknown>): void };
interface Events {
  install: object;
  push: { data: { json(): Alert } | null };
  notificationclick: { notification: Notification };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Extendable<Events[Type]>) => void,
  ): void;
};

// The worker of an older release may still be active, and it would show no push.
self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

// Browsers end a subscription whose pushes show nothing, so even an empty one is shown.
self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json() ?? { kind: "", path: "" })));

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

async function openPage(url: string) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((candidate) => candidate.url.split(/[?#]/)[0] === url);
  await (tab ? tab.focus() : self.clients.openWindow(url));
}

// Notifications go through a service worker, the only way that phones allow. It caches nothing.
import { Stored } from "../../kit/stored.svelte";
import { address } from "../../common/router.svelte";

/** False without HTTPS. */
export const canNotify = isSecureContext && "Notification" in window && "serviceWorker" in navigator;

const asked = new Stored("notify", false);

export const notifying = (): boolean => canNotify && asked.current && Notification.permission === "granted";

/** Returns false if the browser refuses. */
export async function setNotifying(wanted: boolean): Promise<boolean> {
  asked.current = false;
  if (!wanted) return true;
  try {
    if ((await Notification.requestPermission()) !== "granted") return false;
    await navigator.serviceWorker.register(address("notifier.js"));
    return (asked.current = true);
  } catch {
    return false;
  }
}

/** Notifies a player who is looking elsewhere. A later one from the same room takes its place. */
export async function notify(title: string, body: string): Promise<void> {
  if (!notifying() || (!document.hidden && document.hasFocus())) return;
  const worker = await navigator.serviceWorker.ready;
  const url = location.href;
  await worker.showNotification(title, { body, tag: url, data: url, icon: address("icon-192.png") });
}

export async function withdrawNotifications(): Promise<void> {
  if (!notifying()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag: location.href })) shown.close();
}

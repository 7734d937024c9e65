// The notifications on this device. Each is tagged with the address of its table.
import type { AlertSwitch, MyRoom } from "../../api/wire";
import { requestOr } from "../player";
import { address } from "../router.svelte";
import { deviceAlerts, ownWorker } from "./device.svelte";

const tagOf = (code: string) => address(`r/${code}`);

const needsMe = ({ your_turn, offer, pace, begun, result }: MyRoom) =>
  your_turn || offer || (!result && (pace === "live" || !begun));

/** Whether a table alerts this player, on any device. With `on`, it changes that. */
export async function tableAlerts(code: string, on?: boolean): Promise<boolean> {
  const [method, body] = on === undefined ? ["GET"] : ["PUT", { on }];
  return (await requestOr<AlertSwitch>(() => ({ on: on ?? false }), method, `rooms/${code}/alerts`, body)).on;
}

/** Where push does not work, an open page notifies a player who is looking elsewhere. */
export async function notify(code: string, title: string, body: string): Promise<void> {
  if (!deviceAlerts.on || deviceAlerts.pushed || (!document.hidden && document.hasFocus())) return;
  if (!(await tableAlerts(code).catch(() => true))) return;
  const url = tagOf(code);
  const worker = await ownWorker();
  if (!worker?.active) return;
  await worker.showNotification(title, { body, tag: url, data: url, icon: address("icon-192.png") });
}

export async function clearNotifications(code: string): Promise<void> {
  const worker = await ownWorker();
  for (const shown of (await worker?.getNotifications({ tag: tagOf(code) })) ?? []) shown.close();
}

/** Clears those of the tables that no longer wait for this player, who may have moved on another device. */
export async function clearOutdatedNotifications(): Promise<void> {
  const shown = (await (await ownWorker())?.getNotifications()) ?? [];
  if (!shown.length) return;
  const rooms = await requestOr<MyRoom[]>(() => [], "GET", "me/rooms").catch(() => null);
  if (!rooms) return;
  const waiting = rooms.filter(needsMe).map((room) => tagOf(room.code));
  for (const each of shown) if (each.tag.startsWith(tagOf("")) && !waiting.includes(each.tag)) each.close();
}

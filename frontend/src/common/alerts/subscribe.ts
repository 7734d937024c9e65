/** For the page and the service worker. `key` is the server's, in base64url. */
export async function subscribe(manager: PushManager, key: string): Promise<PushSubscription> {
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const held = await manager.getSubscription();
  // A server with a new database has a new key.
  if (held && new Uint8Array(held.options.applicationServerKey ?? []).join() !== bytes.join())
    await held.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}

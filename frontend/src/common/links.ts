// Links for other devices.
import { identity } from "./identity/identity.svelte";
import { address } from "./router.svelte";

/** Whether an address leads nowhere from another device. */
export const isLocal = (url: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** A path's address for another device. */
export function publicAddress(path: string): string {
  const { session } = identity;
  // A proxy may hide the page's own host or scheme from the server.
  if (!session || session.reach === "machine" || new URL(session.home_url).host === location.host)
    return address(path);
  return new URL(path, session.home_url).href;
}

/** Of a device link or a recovery link. Its host is ignored, since a server may have moved, or have several. */
export const readSecret = (text: string): string | undefined => text.match(/#transfer=([\w-]+)/)?.[1];

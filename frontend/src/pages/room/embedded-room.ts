import type { RoomInfo } from "../../api/wire";
import { identity } from "../../common/identity/identity.svelte";

/** The room that the server wrote into this page for a browser with no cookie. It serves only once. */
export function takeEmbeddedRoom(): RoomInfo | undefined {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="room"]');
  meta?.remove();
  // A token, of which the server knew nothing, may have a seat.
  return meta && !identity.token ? JSON.parse(meta.content) : undefined;
}

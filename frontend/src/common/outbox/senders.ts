// The senders that run on every page. A room on show has a sender of its own.
import { network } from "../../api/socket";
import type { Invitation } from "../../api/wire";
import { identity } from "../identity/identity.svelte";
import { requestAsPlayer } from "../player";
import { BackgroundSender } from "./background";
import { NewRoomSender } from "./new-room-sender";
import { outbox } from "./outbox.svelte";

export const backgroundSender = new BackgroundSender(outbox, network, identity);

export const newRoomSender = new NewRoomSender(outbox, (settings, key) =>
  requestAsPlayer<Invitation>("POST", "rooms", settings, { "Idempotency-Key": key }),
);

import type { RecoveryRequest } from "../../api/wire";
import { Stored } from "../../kit/stored.svelte";

/** What this browser has asked the host for. It outlasts a reload, and a switch to another app. */
export const ownRequest = new Stored<(RecoveryRequest & { name: string }) | null>("recoveryRequest", null);

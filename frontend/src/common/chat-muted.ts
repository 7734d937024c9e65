import { Stored } from "../kit/stored.svelte";

export const chatMuted = new Stored("chatMuted", false);

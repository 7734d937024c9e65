<!-- Keeps the address and the cursor in step, and hands the address on. -->
<script lang="ts">
  import ShareLink from "../shell/parts/ShareLink.svelte";
  import Tool from "../shell/parts/Tool.svelte";
  import { address, outsideAddress } from "../shell/route.svelte";
  import Dialog from "../table/Dialog.svelte";
  import type { Cursor } from "./cursor.svelte";
  import { readPlace, writePlace } from "./place";
  import { words } from "./words";

  let { match, cursor }: { match: string; cursor: Cursor } = $props();

  // Browsers limit how often the address may change, and scrubbing would pass that.
  const SETTLE = 200;

  let open = $state(false);
  const path = $derived(`m/${match}${writePlace(cursor.place)}`);

  $effect(() => {
    const latest = address(path);
    const timer = setTimeout(() => history.replaceState(history.state, "", latest), SETTLE);
    return () => clearTimeout(timer);
  });

  function share() {
    cursor.running = false;
    open = true;
  }
</script>

<svelte:window onhashchange={(event) => cursor.jump(readPlace(new URL(event.newURL).hash, cursor.last))} />

<Tool icon="share" label={words.link} onclick={share} />
<Dialog title={words.linkTitle} bind:open>
  <ShareLink url={outsideAddress(path)} label={words.linkTitle}>
    <p>{words.linkHelp(cursor.place.version)}</p>
  </ShareLink>
</Dialog>

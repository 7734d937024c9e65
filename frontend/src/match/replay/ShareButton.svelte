<!-- Keeps the address and the cursor in step, and hands the address on. -->
<script lang="ts">
  import words from "messages:replay/share";
  import Lazy from "../../common/components/Lazy.svelte";
  import ToolButton from "../../common/components/ToolButton.svelte";
  import { publicAddress } from "../../common/links";
  import { address } from "../../common/router.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import type { Cursor } from "./cursor.svelte";
  import { readFragment, replayPath } from "../review/url-fragment";

  let { match, cursor }: { match: string; cursor: Cursor } = $props();

  // Browsers limit how often the address may change, and scrubbing would pass that.
  const SETTLE = 200;

  let open = $state(false);
  const path = $derived(replayPath(match, cursor.target));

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

<svelte:window onhashchange={(event) => cursor.jump(readFragment(new URL(event.newURL).hash, cursor.last))} />

<ToolButton icon="share" label={words.button} onclick={share} />
<Dialog title={words.title} bind:open>
  <Lazy part={import("../../common/components/ShareLink.svelte")}>
    {#snippet children({ default: ShareLink })}
      <ShareLink url={publicAddress(path)} label={words.title}>
        <p>{words.help}</p>
      </ShareLink>
    {/snippet}
  </Lazy>
</Dialog>

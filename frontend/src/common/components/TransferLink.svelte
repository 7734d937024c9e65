<!-- Makes the private link that carries this player's seats to another browser. -->
<script lang="ts" module>
  import type { Transfer } from "../../api/wire";

  // A new link ends the last, which may be on its way to the other device. So that one is shown while it lasts.
  let made = $state.raw<Transfer & { at: number; player?: string }>();
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import { explain } from "../notices.svelte";
  import { secondsSince } from "../elapsed";
  import { requestAsPlayer } from "../player";
  import { identity } from "../identity/identity.svelte";
  import { publicAddress } from "../links";
  import words from "messages:app/transfer";
  import Loading from "./Loading.svelte";
  import ErrorText from "./ErrorText.svelte";
  import ShareLink from "./ShareLink.svelte";

  let shownBefore = $state(false);
  let problem = $state("");

  const left = $derived(made ? made.expires_in - secondsSince(made.at) : 0);

  async function make() {
    made = undefined;
    problem = "";
    shownBefore = false;
    try {
      const transfer = await requestAsPlayer<Transfer>("POST", "me/transfers");
      made = { ...transfer, at: Date.now(), player: identity.player?.id };
    } catch (error) {
      problem = explain(error);
    }
  }

  onMount(() => {
    shownBefore = left > 0 && made?.player === identity.player?.id;
    if (!shownBefore) make();
  });
</script>

<div class="stack">
  <p>{words.transferPurpose}</p>
  {#if made && left > 0}
    <ShareLink url={publicAddress(`./#transfer=${made.secret}`)} label={words.transferLink}>
      <b>{words.transferPrivate}</b>
      <small class="soft">
        {words.transferLasts({ minutes: Math.ceil(left / 60) })}
        {words.transferReplaces}
      </small>
    </ShareLink>
    {#if shownBefore}<button class="text-button" onclick={make}>{words.transferUsed}</button>{/if}
  {:else if made || problem}
    <ErrorText text={problem || words.transferExpired} />
    <button class="button primary" onclick={make}>{words.transferAgain}</button>
  {:else}
    <Loading />
  {/if}
</div>

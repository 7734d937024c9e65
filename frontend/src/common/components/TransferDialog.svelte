<!-- Makes the private link that carries this player's seats to another browser. -->
<script lang="ts">
  import type { Transfer } from "../../api/wire";
  import Dialog from "../../kit/Dialog.svelte";
  import { explain } from "../notices.svelte";
  import { secondsSince } from "../elapsed";
  import { requestAsPlayer } from "../player";
  import { publicAddress } from "../router.svelte";
  import { words } from "../words";
  import Loading from "./Loading.svelte";
  import ErrorText from "./ErrorText.svelte";
  import ShareLink from "./ShareLink.svelte";

  let { open = $bindable() }: { open: boolean } = $props();

  let made = $state.raw<Transfer & { at: number }>();
  let problem = $state("");

  const left = $derived(made ? made.expires_in - secondsSince(made.at) : 0);

  async function make() {
    made = undefined;
    problem = "";
    try {
      made = { ...(await requestAsPlayer<Transfer>("POST", "me/transfers")), at: Date.now() };
    } catch (error) {
      problem = explain(error);
    }
  }

  $effect(() => {
    if (open) make();
  });
</script>

<Dialog title={words.otherDevice} bind:open>
  <div class="stack">
    <p>{words.transferPurpose}</p>
    {#if made && left > 0}
      <ShareLink url={publicAddress(`./#transfer=${made.secret}`)} label={words.transferLink}>
        <b>{words.transferPrivate}</b>
        <small class="soft">{words.transferLasts(Math.ceil(left / 60))}</small>
      </ShareLink>
    {:else if made || problem}
      <ErrorText text={problem || words.transferExpired} />
      <button class="button primary" onclick={make}>{words.transferAgain}</button>
    {:else}
      <Loading />
    {/if}
  </div>
</Dialog>

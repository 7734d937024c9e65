<!-- Shows a part of the page that is fetched only when it is wanted, or else why it can't. -->
<script lang="ts" generics="Part">
  import type { Snippet } from "svelte";
  import words from "messages:app/common";
  import { AsyncAction } from "../async-action.svelte";
  import { identity } from "../identity/identity.svelte";
  import ErrorPage from "./ErrorPage.svelte";
  import ErrorText from "./ErrorText.svelte";
  import Loading from "./Loading.svelte";

  interface Props {
    part: Promise<Part>;
    /** Whether the part fills the page. */
    page?: boolean;
    /** Whether it belongs among the lasting notices, where nothing shows while it comes. */
    strip?: boolean;
    children: Snippet<[Part]>;
  }
  let { part, page = false, strip = false, children }: Props = $props();

  const action = new AsyncAction();

  /**
   * Only a reload helps: a browser may remember a failed import, and an upgraded server has other files.
   * The server must answer first, or the reload would take away a table that works without the link.
   */
  async function retry() {
    await identity.refresh();
    location.reload();
  }
</script>

{#await part}
  {#if !strip}<Loading />{/if}
{:then loaded}
  {@render children(loaded)}
{:catch}
  {#if page}
    <ErrorPage title={words.failed} advice={words.notLoaded} retry />
  {:else}
    <div class={{ stack: !strip }} data-strip={strip || undefined}>
      <ErrorText text={action.problem || words.notLoaded} />
      <button class="button" aria-busy={action.busy} onclick={() => action.run(retry)}>
        {words.tryAgain}
      </button>
    </div>
  {/if}
{/await}

<script lang="ts">
  import { request, hasCode } from "../../api/http";
  import { readCode } from "../../common/room-code";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { address, go } from "../../common/router.svelte";
  import { readLink } from "./pasted-link";
  import words from "messages:home/page";

  const action = new AsyncAction();
  let typed = $state("");

  // Asked here, so that a slip can be mended without typing it all again.
  async function join() {
    const link = readLink(typed, address("./"));
    if (link) {
      typed = "";
      return "path" in link ? go(link.path) : location.replace(address(`./#transfer=${link.secret}`));
    }
    const code = readCode(typed);
    if (!code) return (action.problem = words.notACode);
    try {
      await request("GET", `rooms/${code}`);
      go(`r/${code}`);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      action.problem = words.noSuchCode;
    }
  }
</script>

<section class="panel">
  <h2 class="caps">{words.joinTable}</h2>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), action.run(join))}>
    <div class="row">
      <input
        class="field"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        aria-label={words.code}
        placeholder={words.code}
        bind:value={typed}
      />
      <button class="button">{words.join}</button>
    </div>
    <ErrorText text={action.problem} />
  </form>
</section>

<style>
  .button {
    height: var(--tap);
    padding: 0 var(--s4);
  }
</style>

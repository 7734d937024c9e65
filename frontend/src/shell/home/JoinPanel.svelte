<script lang="ts">
  import { call, hasCode } from "../../net/api";
  import { readCode } from "../codes";
  import { Errand } from "../errand.svelte";
  import Problem from "../parts/Problem.svelte";
  import { go } from "../route.svelte";
  import { words } from "./words";

  const errand = new Errand();
  let typed = $state("");

  // Asked here, so that a slip can be mended without typing it all again.
  async function join() {
    const code = readCode(typed);
    if (!code) return (errand.problem = words.notACode);
    try {
      await call("GET", `rooms/${code}`);
      go(`r/${code}`);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      errand.problem = words.noSuchCode;
    }
  }
</script>

<section class="panel">
  <h2 class="caps">{words.joinTable}</h2>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), errand.run(join))}>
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
    <Problem text={errand.problem} />
  </form>
</section>

<style>
  .button {
    height: var(--tap);
    padding: 0 var(--s4);
  }
</style>

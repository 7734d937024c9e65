<!-- Each language is a build of the page of its own, which the server picks by this cookie. -->
<script lang="ts">
  import words from "messages:app/language";
  import { LANGUAGE, OWN_NAMES } from "messages:languages";
  import Art from "../../kit/Art.svelte";
  import { request } from "../../api/http";
  import { AsyncAction } from "../async-action.svelte";
  import ErrorText from "./ErrorText.svelte";

  const YEAR = 365 * 86_400;

  const action = new AsyncAction();
  let chosen = $state(LANGUAGE);
  /** A key steps through a closed list, and each step is a change. So then the choice waits for Enter or a button. */
  let byKey = $state(false);

  const apply = () =>
    action.run(async () => {
      // To reload with no server would leave the browser's own error page.
      await request("GET", "games");
      document.cookie = `facedown-language=${chosen}; path=/; max-age=${YEAR}; samesite=lax`;
      location.reload();
    });

  function onkeydown({ key }: KeyboardEvent) {
    byKey = key !== "Enter";
    if (!byKey && chosen !== LANGUAGE) void apply();
  }
</script>

{#snippet option(language: string)}
  <option value={language} lang={language}>{OWN_NAMES[language]}</option>
{/snippet}

<div class="language soft">
  <label translate="no">
    <Art name="icon-globe" width="18" />
    <select
      class="field"
      aria-label={words.label}
      bind:value={chosen}
      {onkeydown}
      onpointerdown={() => (byKey = false)}
      onchange={() => byKey || apply()}
    >
      {@render option("en")}
      <optgroup label={words.translated}>
        {#each Object.keys(OWN_NAMES).filter((language) => language !== "en") as language (language)}
          {@render option(language)}
        {/each}
      </optgroup>
    </select>
  </label>
  {#if chosen !== LANGUAGE && (byKey || action.problem)}
    <button class="button" aria-busy={action.busy} onclick={apply}>{words.apply}</button>
    <ErrorText text={action.problem} />
  {/if}
  {#if LANGUAGE !== "en"}<small>{words.howToCorrect}</small>{/if}
</div>

<style>
  .language,
  label {
    display: flex;
    align-items: center;
    column-gap: var(--s2);
  }
  .language {
    flex-wrap: wrap;
    justify-content: inherit;
  }
  select {
    width: auto;
    border-color: var(--line);
    cursor: pointer;
  }
  small {
    font-size: var(--size-xs);
  }
</style>

<!-- Each language is a build of the page of its own, which the server picks by this cookie. -->
<script lang="ts">
  import words from "messages:app/language";
  import { LANGUAGE, OWN_NAMES } from "messages:languages";
  import Art from "../../kit/Art.svelte";

  const YEAR = 365 * 86_400;

  function choose(language: string) {
    document.cookie = `facedown-language=${language}; path=/; max-age=${YEAR}; samesite=lax`;
    location.reload();
  }
</script>

{#snippet option(language: string)}
  <option value={language} lang={language} selected={language === LANGUAGE}>{OWN_NAMES[language]}</option>
{/snippet}

<div class="language soft">
  <label translate="no">
    <Art name="icon-globe" width="18" />
    <select class="field" aria-label={words.label} onchange={(event) => choose(event.currentTarget.value)}>
      {@render option("en")}
      <optgroup label={words.translated}>
        {#each Object.keys(OWN_NAMES).filter((language) => language !== "en") as language (language)}
          {@render option(language)}
        {/each}
      </optgroup>
    </select>
  </label>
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

<!-- The key to the marks on the pieces. -->
<script lang="ts">
  import words from "messages:strategery/table";
  import Art from "../../../kit/Art.svelte";

  const MARKS = [
    ["move-step", words.mark.step],
    ["move-slide", words.mark.slide],
    ["move-jump", words.mark.jump],
    ["power-strike", words.mark.strike],
    ["power-slay", words.mark.slay],
  ] as const;
</script>

<div class="panel">
  <h2 class="caps">{words.marksTitle}</h2>
  <ul>
    {#each MARKS as [art, { name, meaning }] (art)}
      <li class="row">
        <Art name={art} width="20" height="20" /><b>{name}</b><span class="soft">{meaning}</span>
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    display: grid;
    gap: 6px;
    color: var(--gold-light);
    font-size: var(--size-s);
  }
  b {
    flex: none;
    min-width: 50px;
    color: var(--text);
  }
</style>

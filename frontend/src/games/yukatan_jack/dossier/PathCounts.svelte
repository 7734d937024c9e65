<!-- The path, with each card filled as far as something happened on its space. -->
<script lang="ts">
  import words from "messages:yukatan_jack/dossier";
  import Art from "../../../kit/Art.svelte";

  interface Props {
    name: string;
    emblem: "spike" | "gem" | "jack";
    counts: number[];
    runs: number;
    /** The spaces that are a habit. */
    marked: number[];
  }
  let { name, emblem, counts, runs, marked }: Props = $props();
</script>

{#if runs}
  <div class={emblem}>
    <p class="row" aria-hidden="true"><Art name={emblem} width="18" height="18" />{name}</p>
    <ol aria-label={name}>
      {#each counts as times, index (index)}
        <li aria-label={words.space({ space: index + 1, times, runs })}>
          <b class={{ marked: marked.includes(index + 1) }} style:--share="{(times / runs) * 100}%">
            {times || ""}
          </b>
          <small class="soft">{index + 1}</small>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .spike {
    --fill: var(--spike);
  }
  .gem {
    --fill: #7d5c0c;
  }
  .jack {
    --fill: #17664a;
  }
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
    margin-top: var(--s1);
  }
  li {
    display: grid;
    text-align: center;
  }
  b {
    display: grid;
    place-items: center;
    aspect-ratio: 2 / 3;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(0deg, var(--fill) var(--share), var(--night) 0);
    color: var(--text);
    font-size: min(1em, 18px);
    forced-color-adjust: none;
  }
  .marked {
    outline: 2px solid var(--gold-light);
    outline-offset: -1px;
  }
  small {
    font-size: var(--size-xs);
  }
</style>

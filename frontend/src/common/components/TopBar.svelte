<!-- The bar across the top of every page but the home page. Its children are buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Art from "../../kit/Art.svelte";
  import words from "messages:app/common";

  interface Props {
    title?: string;
    /** What the page belongs to. It is named above the title, and linked if it has a path. */
    within?: { name: string; path?: string };
    children?: Snippet;
  }
  let { title, within, children }: Props = $props();
</script>

<header class="bar">
  <a class="gold" href="./" aria-label={words.home}>
    <Art name="mark" width="32" height="32" />
    <Art name="wordmark" class={{ optional: title }} width="150" height="19" />
  </a>
  {#if within}
    <h1 class="within">
      <a href={within.path}><bdi class="gold">{within.name}</bdi><span>{title}</span></a>
    </h1>
  {:else if title}<h1>{title}</h1>{/if}
  <div class="tools">{@render children?.()}</div>
</header>

<style>
  .bar {
    position: relative;
    z-index: 20;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s4);
    height: 56px;
    padding: 0 var(--s3) 0 var(--s4);
    border-bottom: 1px solid var(--gold-deep);
    background: var(--night);
  }
  .bar :global(:focus-visible) {
    outline-offset: -3px;
  }
  a {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--s1);
    min-width: var(--tap);
    height: var(--tap);
  }
  h1 {
    padding: 2px 0 2px var(--s4);
    overflow: hidden;
    border-left: 1px solid var(--line);
    font-size: var(--size-l);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .within a {
    display: grid;
    place-content: center start;
    gap: 0;
    color: inherit;
    font-size: var(--size-m);
    line-height: 1.15;
    text-decoration: none;
  }
  .within a > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .within bdi {
    font: var(--size-s) var(--font-ui);
  }
  .within [href] bdi {
    text-decoration: underline;
  }
  .tools {
    display: flex;
    flex: none;
    align-items: center;
    margin-left: auto;
  }
  @media (width < 900px) {
    .bar {
      gap: 2px;
      height: 52px;
      padding: 0 var(--s1);
    }
    a > :global(.optional) {
      display: none;
    }
    h1 {
      padding-left: 0;
      border: 0;
    }
  }
  @media (width < 24em) {
    h1 {
      font-size: var(--size-s);
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }
  @media (height < 600px) {
    .bar {
      height: 45px;
    }
  }
</style>

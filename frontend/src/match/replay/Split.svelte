<!-- A board and what is said of it, always on the screen together: side by side, or one above the other. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  interface Props {
    label: string;
    board: Snippet;
    details: Snippet;
    controls?: Snippet;
    summary?: Snippet;
    /** On a narrow, tall screen, whether the summary is above the board. */
    summaryFirst?: boolean;
    children?: Snippet;
  }
  let { label, board, details, controls, summary, summaryFirst = false, children }: Props = $props();

  const wide = new MediaQuery("(width >= 1000px)");
  const tall = new MediaQuery("(height >= 760px)");
  const above = $derived(summaryFirst && !wide.current && tall.current);
  let screen: HTMLElement;

  export const scrollToBoard = () => screen.scrollIntoView({ block: "nearest" });
  onMount(() => {
    if (!above) scrollToBoard();
  });
</script>

<div class="split">
  {#if above}<div class="sections">{@render summary?.()}</div>{/if}
  <div class="screen" bind:this={screen}>
    {@render board()}
    {#if !wide.current}{@render details()}{/if}
    {@render controls?.()}
  </div>
  {#if children || wide.current}
    <aside aria-label={label}>
      {#if children}
        <div class="sections">
          {#if !above}{@render summary?.()}{/if}
          {@render children()}
        </div>
      {/if}
      {#if wide.current}{@render details()}{/if}
    </aside>
  {/if}
</div>

<style>
  .split {
    --inset: max(var(--s4), 50% - 20rem);
    scrollbar-color: var(--line) transparent;
  }
  .screen {
    position: relative;
    display: flex;
    flex-direction: column;
    height: min(var(--room, 100svh - 52px - var(--banner)), 1200px);
  }
  aside,
  .sections {
    background: var(--panel);
    font-size: var(--size-s);
  }
  .sections > :global(*) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--s2);
    padding: var(--s3) var(--inset);
    border-top: 1px solid var(--line);
  }
  /* A phone on its side: the words and the controls are beside the board. */
  @media (height < 500px) and (width < 1000px) {
    .screen {
      --inset: var(--s2);
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) clamp(12rem, 32vw, 18rem);
      height: var(--room, calc(100svh - 45px - var(--banner)));
    }
    .screen > :global(main) {
      grid-row: span 2;
    }
  }
  @media (width >= 1000px) {
    .split {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(340px, 22vw, 420px);
      min-height: 0;
    }
    .screen {
      height: auto;
    }
    aside {
      display: flex;
      flex-direction: column;
      border-left: 1px solid var(--gold-deep);
    }
    .sections {
      position: relative;
      flex: 1;
      overflow-y: auto;
    }
  }
</style>

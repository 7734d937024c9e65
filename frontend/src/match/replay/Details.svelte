<!-- The words that go with the board: under it on a narrow screen, and at the foot of the column on a wide one. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, title, tools, children }: { label: string; title: string; tools: Snippet; children: Snippet } =
    $props();

  function scrollBack(text: HTMLElement) {
    void title;
    text.scrollTop = 0;
  }
</script>

<section aria-label={label} data-moment>
  <div class="spread">
    <h2 class="caps gold">{title}</h2>
    <div class="row">{@render tools()}</div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="text" tabindex="0" {@attach scrollBack}>{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    /* Fixed, so that the board holds still from step to step. */
    height: clamp(7.5rem, 23svh, 14rem);
    border-top: 1px solid var(--gold-deep);
    background: var(--ground);
    font-size: var(--size-s);
  }
  section > * {
    padding-inline: var(--inset);
  }
  .spread {
    flex: none;
    min-height: var(--tap);
    margin-block: 2px;
  }
  .row {
    gap: var(--s2);
  }
  section :global(.row > .tool) {
    padding: 0;
    outline-offset: -3px;
    color: var(--gold-light);
    text-decoration: underline;
    text-underline-offset: 3px;
    line-height: 1.25;
  }
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    padding-bottom: var(--s2);
    overflow-y: auto;
    outline-offset: -3px;
    line-height: 1.25;
    overflow-wrap: break-word;
  }
  @media (height < 500px) and (width < 1000px) {
    section {
      height: auto;
      min-height: 0;
      border-top: 0;
      border-left: 1px solid var(--gold-deep);
    }
    .spread {
      flex-wrap: wrap;
      gap: 0 var(--s2);
    }
  }
  /* It grows upward, so that the chart holds still under the pointer. */
  @media (width >= 1000px) {
    section {
      height: auto;
      min-height: 10rem;
      max-height: 60%;
    }
  }
</style>

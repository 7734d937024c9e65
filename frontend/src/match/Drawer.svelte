<!-- A side panel that leaves the board playable: beside it where there is room, and otherwise over it. -->
<script lang="ts" module>
  import { MediaQuery } from "svelte/reactivity";

  /** Whether a drawer lies over the board. */
  export const covers = new MediaQuery("width < 1200px");
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:app/controls";
  import Art from "../kit/Art.svelte";

  interface Props {
    title: string;
    /** What the board wants, for when the drawer covers it. */
    alert?: string;
    /** What must stay in sight then, too. */
    summary?: Snippet;
    close(): void;
    children: Snippet;
  }
  let { title, alert, summary, close, children }: Props = $props();

  function takeFocus(drawer: HTMLElement) {
    const opener = document.activeElement as HTMLElement | null;
    drawer.focus();
    drawer.addEventListener("keydown", (event) => event.key === "Escape" && close());
    return () => opener?.focus();
  }
</script>

<aside aria-label={title} tabindex="-1" {@attach takeFocus}>
  <div class="spread">
    <h2 class="caps gold">{title}</h2>
    {#if alert && covers.current}<b class="alert caps">{alert}</b>{/if}
    <button class="tool" aria-label={words.close} onclick={close}><Art name="icon-close" /></button>
  </div>
  {#if covers.current}{@render summary?.()}{/if}
  <div class="content">{@render children()}</div>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 300px;
    border-left: 1px solid var(--gold-deep);
    outline: none;
    background: var(--panel);
  }
  .spread {
    padding-left: var(--s4);
    border-bottom: 1px solid var(--line);
  }
  .alert {
    margin-left: auto;
    padding: var(--s1) 10px;
    border-radius: 12px;
    background: var(--gold);
    color: var(--ink);
  }
  .content {
    flex: 1;
    min-height: 0;
    padding: var(--s2) var(--s4) var(--s3);
  }
  @media (width < 1200px) {
    aside {
      position: absolute;
      z-index: 10;
      inset: 0 0 0 auto;
      width: min(340px, 100%);
      box-shadow: -10px 0 30px #000a;
    }
  }
  @media (width < 480px) {
    aside {
      width: 100%;
      border: 0;
    }
  }
</style>

<!-- A whole page that says what went wrong, and offers a way on. -->
<script lang="ts">
  import Card from "../../kit/Card.svelte";
  import Translatable from "../../kit/Translatable.svelte";
  import words from "messages:app/common";
  import TopBar from "./TopBar.svelte";

  let { title, advice, retry = false }: { title: string; advice: string; retry?: boolean } = $props();
</script>

<svelte:head><title>{words.title({ page: title })}</title></svelte:head>

<div class="sunburst">
  <TopBar />
  <main class="panel stack">
    <Card card={null} aria-hidden="true" />
    <h1><Translatable text={title} /></h1>
    <p><Translatable text={advice} /></p>
    <div class="buttons">
      {#if retry}
        <button class="button primary" onclick={() => location.reload()}>{words.tryAgain}</button>
      {/if}
      <a class={["button", { primary: !retry }]} href="./">{words.toHome}</a>
    </div>
  </main>
</div>

<style>
  main {
    justify-items: center;
    gap: var(--s4);
    width: min(30rem, 100% - var(--s5));
    margin: 10vh auto 0;
    padding: var(--s6) var(--s5);
    text-align: center;
  }
</style>

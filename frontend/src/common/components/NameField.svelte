<script lang="ts">
  import { explain } from "../notices.svelte";
  import { identity } from "../identity/identity.svelte";
  import { name, rename } from "../player";
  import words from "messages:app/common";
  import ErrorText from "./ErrorText.svelte";

  /** `labelled` when a heading beside it already says what it is. */
  let { labelled = false }: { labelled?: boolean } = $props();

  const id = $props.id();
  let field: HTMLInputElement;
  let saved = $state(false);
  let problem = $state("");

  async function save(chosen: string) {
    problem = "";
    try {
      await rename(chosen);
      saved = identity.player !== null;
    } catch (error) {
      problem = explain(error);
    }
  }

  /** On iOS a tap on a button leaves the focus here, and the name would not be saved before Play. */
  function leave({ target }: MouseEvent) {
    if (document.activeElement === field && (target as Element).closest("button, a")) field.blur();
  }
</script>

<svelte:window onclickcapture={leave} />

<div class="name">
  <label for={id} class={labelled ? "sr-only" : "caps gold"}>{words.yourName}</label>
  <input
    bind:this={field}
    {id}
    class="field"
    dir="auto"
    autocomplete="nickname"
    maxlength={identity.session?.max_name_length}
    placeholder={words.guest}
    value={name.current}
    oninput={() => (saved = false)}
    onchange={(event) => save(event.currentTarget.value)}
  />
  <small class="soft" aria-live="polite">{saved ? words.nameSaved : words.noAccount}</small>
  <ErrorText text={problem} />
</div>

<style>
  .name {
    display: grid;
    gap: 6px;
  }
</style>

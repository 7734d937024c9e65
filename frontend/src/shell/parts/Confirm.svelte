<!-- Asks before something that can't be undone. -->
<script lang="ts">
  import Dialog from "../../table/Dialog.svelte";
  import { Errand } from "../errand.svelte";
  import { words } from "../words";
  import Problem from "./Problem.svelte";

  interface Props {
    title: string;
    text: string;
    yes: string;
    open: boolean;
    confirmed(): unknown;
  }
  let { title, text, yes, open = $bindable(), confirmed }: Props = $props();

  const errand = new Errand();

  async function confirm() {
    await confirmed();
    open = false;
  }
</script>

<Dialog {title} bind:open>
  <div class="stack">
    <p class="typed">{text}</p>
    <Problem text={errand.problem} />
    <div class="buttons">
      <button class="button" onclick={() => (open = false)}>{words.cancel}</button>
      <button class="button primary" onclick={() => errand.run(confirm)}>{yes}</button>
    </div>
  </div>
</Dialog>

<!-- Asks before something that can't be undone. -->
<script lang="ts">
  import Dialog from "../../kit/Dialog.svelte";
  import { AsyncAction } from "../async-action.svelte";
  import words from "messages:app/common";
  import ErrorText from "./ErrorText.svelte";

  interface Props {
    title: string;
    text: string;
    yes: string;
    no?: string;
    open: boolean;
    confirmed(): unknown;
  }
  let { title, text, yes, no = words.cancel, open = $bindable(), confirmed }: Props = $props();

  const action = new AsyncAction();

  async function confirm() {
    await confirmed();
    open = false;
  }
</script>

<Dialog {title} bind:open>
  <div class="stack">
    <p class="typed">{text}</p>
    <ErrorText text={action.problem} />
    <div class="buttons">
      <button class="button" onclick={() => (open = false)}>{no}</button>
      <button class="button primary" onclick={() => action.run(confirm)}>{yes}</button>
    </div>
  </div>
</Dialog>

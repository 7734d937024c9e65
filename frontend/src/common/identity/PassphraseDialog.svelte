<script lang="ts">
  import Dialog from "../../kit/Dialog.svelte";
  import { AsyncAction } from "../async-action.svelte";
  import ErrorText from "../components/ErrorText.svelte";
  import { passphrase } from "./passphrase.svelte";
  import words from "messages:app/passphrase";

  const action = new AsyncAction();

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const typed = event.currentTarget.querySelector("input")!.value;
    action.run(async () => passphrase.question?.answer(typed));
  }

  function close() {
    action.problem = "";
    passphrase.question?.cancel();
  }
</script>

<Dialog title={words.privateServer} bind:open={() => !!passphrase.question, (open) => open || close()}>
  <form class="stack" onsubmit={submit}>
    <p>{words.passphrasePurpose}</p>
    <!-- svelte-ignore a11y_autofocus (it is all that the dialog is for) -->
    <input
      class="field"
      autofocus
      required
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      aria-label={words.passphrase}
      placeholder={words.passphrase}
    />
    <ErrorText text={action.problem} />
    <button class="button primary" aria-busy={action.busy}>{words.passphraseGo}</button>
  </form>
</Dialog>

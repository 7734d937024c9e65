<script lang="ts">
  import words from "messages:clubs/page";
  import type { Terms } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { requestAsPlayer } from "../common/player";
  import TermsForm from "./TermsForm.svelte";

  interface Props {
    code: string;
    title: string;
    /** Null for an open challenge, which any member may accept. */
    opponent: string | null;
    open: boolean;
  }
  let { code, title, opponent, open = $bindable() }: Props = $props();

  async function send(terms: Terms) {
    await requestAsPlayer("POST", `clubs/${code}/challenges`, { ...terms, opponent });
    open = false;
  }
</script>

<Dialog {title} bind:open><TermsForm label={words.challenges.send} submit={send} /></Dialog>

<script lang="ts">
  import type { Invitation } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { AsyncAction } from "../common/async-action.svelte";
  import { myClubs } from "./my-clubs.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import NameField from "../common/components/NameField.svelte";
  import { askToOpenRoom, requestAsPlayer } from "../common/player";
  import { go } from "../common/router.svelte";
  import words from "messages:clubs/home";

  const action = new AsyncAction();
  let open = $state(false);
  let name = $state("");

  async function create() {
    await askToOpenRoom(true);
    const { code } = await requestAsPlayer<Invitation>("POST", "clubs", { name });
    await myClubs.joined();
    go(`c/${code}`);
  }
</script>

<button class="text-button" onclick={() => (open = true)}>{words.startClub}</button>
<Dialog title={words.startClub} bind:open>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), action.run(create))}>
    <p>{words.clubPitch}</p>
    <label class="stack">
      <span class="caps gold">{words.clubName}</span>
      <input class="field" dir="auto" required bind:value={name} />
    </label>
    <NameField />
    <ErrorText text={action.problem} />
    <button class="button primary" aria-busy={action.busy}>{words.getLink}</button>
  </form>
</Dialog>

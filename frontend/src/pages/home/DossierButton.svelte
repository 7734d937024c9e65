<!-- Opens the dossier on an opponent or, without one, on myself. -->
<script lang="ts">
  import type { Opponent } from "../../api/wire";
  import LazyDossiers from "../../common/dossier/LazyDossiers.svelte";
  import words from "messages:app/dossier";
  import { occupantName } from "../../common/names";
  import Art from "../../kit/Art.svelte";
  import Dialog from "../../kit/Dialog.svelte";

  let { opponent }: { opponent?: Opponent } = $props();

  let open = $state(false);
  const name = $derived(opponent ? occupantName(opponent) : null);
  const title = $derived(name === null ? words.onMe : words.on({ name }));
</script>

<button class="text-button typed" onclick={() => (open = true)}>
  <Art name="icon-eye" width="18" />{title}
</button>
<Dialog {title} bind:open>
  <LazyDossiers path={opponent ? `me/dossiers/${opponent.id}` : "me/dossiers"} opponent={name} />
</Dialog>

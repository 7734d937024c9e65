<!-- Shown before play, where the browser won't keep a seat. -->
<script lang="ts">
  import { allStored } from "../../kit/storage";
  import { keepsCookies } from "./cookie";
  import { identity } from "./identity.svelte";
  import words from "messages:app/identity";

  const noCookies = !keepsCookies();
  const blocked = $derived(noCookies || (identity.session && (identity.token || !allStored())));
</script>

{#if blocked}<p class="warning" role="alert">{words.blocked}</p>{/if}

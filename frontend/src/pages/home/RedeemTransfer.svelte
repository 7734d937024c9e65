<!-- Takes up the link from another device. It asks first, so that neither a preview nor a trick can use it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { hasCode } from "../../api/http";
  import Dialog from "../../kit/Dialog.svelte";
  import { notices } from "../../common/notices.svelte";
  import ConfirmDialog from "../../common/components/ConfirmDialog.svelte";
  import { identity } from "../../common/identity/identity.svelte";
  import { name } from "../../common/player";
  import { displayName } from "../../common/names";
  import words from "messages:home/page";

  let secret = "";
  let asking = $state(false);
  let spent = $state(false);

  function takeSecret() {
    const found = new URLSearchParams(location.hash.slice(1)).get("transfer");
    if (!found) return;
    secret = found;
    asking = true;
    history.replaceState(history.state, "", location.pathname);
  }
  onMount(takeSecret);

  async function confirmed() {
    try {
      await identity.redeem(secret);
      notices.add(words.redeemed({ name: displayName(name.current) }));
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      spent = true;
    }
  }
</script>

<svelte:window onhashchange={takeSecret} />

<ConfirmDialog
  title={words.redeemTitle}
  text={identity.player
    ? words.redeemKeeps({ warning: words.redeemWarning, name: displayName(name.current) })
    : words.redeemWarning}
  yes={words.redeemYes}
  {confirmed}
  bind:open={asking}
/>
<Dialog title={words.redeemSpentTitle} bind:open={spent}><p>{words.redeemSpent}</p></Dialog>

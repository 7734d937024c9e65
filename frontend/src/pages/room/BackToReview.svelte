<!-- From two players' what-if, back to their review. It ends a what-if that is in play, so nobody is left waiting. -->
<script lang="ts">
  import words from "messages:room/table";
  import { go } from "../../common/router.svelte";
  import { guardOffer } from "../../kit/guard";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();

  function back() {
    const { you, follows, practice } = session.room;
    if (you !== null && session.states.latest?.result === null) session.resign();
    go(`r/${follows}`, { state: { reviewing: practice?.match, watching: you === null }, confirmed: true });
  }
</script>

<button class="button" onclick={back} {@attach guardOffer()}>{words.backToReview}</button>

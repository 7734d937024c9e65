<!-- What decided the match, and the check of its seed. It is loaded only once a match is over. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import words from "messages:match/seed";
  import { request } from "../../api/http";
  import type { MatchInfo, Result } from "../../api/wire";
  import type { Perspective } from "../../kit/contract";
  import { checkSeed } from "../../match/fair-deal/check-seed";
  import SeedVerdict from "../../match/fair-deal/SeedVerdict.svelte";
  import { ReviewPoller } from "../../match/review/review-poller.svelte";
  import Story from "../../match/review/Story.svelte";

  let { match, result, perspective }: { match: string; result: Result; perspective: Perspective } = $props();

  const poller = new ReviewPoller();
  onMount(() => poller.follow(match));

  async function check() {
    const { record, commitment } = await request<MatchInfo>("GET", `matches/${match}`);
    return checkSeed(match, String(record?.seed), commitment);
  }
  const checking = untrack(check);
</script>

<div class="decisions"><Story {match} {result} {poller} {perspective} /></div>
<div class="seed soft">
  {#await checking then seedCheck}<SeedVerdict {...seedCheck} />{:catch}{words.unchecked}{/await}
</div>

<style>
  .seed {
    font-size: var(--size-xs);
    line-height: 1.2;
  }
</style>

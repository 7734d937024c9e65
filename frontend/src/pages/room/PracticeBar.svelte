<!-- Says that a table is for practice, and leads back to the position that it began from. -->
<script lang="ts">
  import words from "messages:room/table";
  import type { PracticeSource } from "../../api/wire";
  import { choiceOf, replayPath } from "../../match/review/url-fragment";

  let { match, version, seat }: PracticeSource = $props();
</script>

<div class="spread">
  <p>{words.practice}</p>
  <a href={replayPath(match, choiceOf(version + 1, seat))}>{words.backToReview}</a>
</div>

<style>
  div {
    flex: none;
    padding: 0 var(--s3);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    font-size: var(--size-s);
  }
  a {
    color: var(--gold-light);
    padding-block: 7px;
    text-align: right;
  }
</style>

<!-- Fetches what the review at the table needs. -->
<script lang="ts">
  import shared from "messages:app/common";
  import type { Replay } from "../../api/wire";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import Loading from "../../common/components/Loading.svelte";
  import { explain } from "../../common/notices.svelte";
  import { requestAsAnyone } from "../../common/player";
  import type { AnyGameTypes, GameEntry, GameUi } from "../../kit/contract";
  import type { Reviewing } from "./reviewing.svelte";
  import type { Session } from "./session.svelte";
  import TableReview from "./TableReview.svelte";

  interface Props {
    session: Session;
    reviewing: Reviewing;
    match: string;
    game: GameEntry<AnyGameTypes>;
    ui: GameUi<AnyGameTypes>;
  }
  let { match, ...rest }: Props = $props();

  const load = () =>
    Promise.all([requestAsAnyone<Replay>("GET", `matches/${match}/replay`), rest.ui.loadReview()]);
  let loading = $state.raw(load());
</script>

{#await loading}
  <div><Loading /></div>
{:then [replay, gameReview]}
  <TableReview {...rest} {replay} {gameReview} />
{:catch error}
  <div class="stack">
    <ErrorText text={explain(error)} />
    <button class="button" onclick={() => (loading = load())}>{shared.tryAgain}</button>
  </div>
{/await}

<style>
  div {
    margin: auto;
    padding: var(--s4);
  }
</style>

<!-- The page at c/CODE, and its projector view. Opening it does not join the club. -->
<script lang="ts" module>
  import clubReasons from "messages:api/clubReasons";
  import { addReasons } from "../api/describe-error";

  addReasons(clubReasons);
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import shared from "messages:app/common";
  import words from "messages:clubs/page";
  import { network } from "../api/socket";
  import { myClubs } from "./my-clubs.svelte";
  import ErrorPage from "../common/components/ErrorPage.svelte";
  import Loading from "../common/components/Loading.svelte";
  import { identity } from "../common/identity/identity.svelte";
  import { go } from "../common/router.svelte";
  import ClubHome from "./ClubHome.svelte";
  import { LiveClub } from "./live-club.svelte";
  import Projector from "./Projector.svelte";
  import "./club.css";

  let { code, projector }: { code: string; projector: boolean } = $props();

  const ROWS = 30;
  const PROJECTOR_ROWS = 100;

  const club = new LiveClub(network, untrack(() => projector) ? PROJECTOR_ROWS : ROWS);
  const known = $derived(!!identity.session);
  const player = $derived(identity.player?.id);

  $effect(() => {
    void [player, club.show];
    if (known) return untrack(() => club.connect(code));
  });

  // When an organiser replaces the club's link, a member's page moves to the new one.
  $effect(() => {
    const mine = myClubs.list?.find(({ id }) => id === club.rows?.club.id);
    if (mine && mine.code !== code) go(`c/${mine.code}${projector ? "/projector" : ""}`, { replace: true });
  });
</script>

<svelte:head>
  {#if club.rows}<title>{shared.title({ page: club.rows.club.name })}</title>{/if}
</svelte:head>

{#if club.missing}
  <ErrorPage title={words.noClub} advice={words.noClubAdvice} />
{:else if !club.rows}
  <Loading />
{:else if projector}
  <Projector {club} rows={club.rows} {code} />
{:else}
  <ClubHome {club} rows={club.rows} {code} />
{/if}

<!-- An invitation needs no further fetch. The other pages are named in vite.config.js, to be preloaded. -->
<script lang="ts">
  import AlertUpkeep from "./common/alerts/AlertUpkeep.svelte";
  import CallNotice from "./common/calls/CallNotice.svelte";
  import Notices from "./common/components/Notices.svelte";
  import ErrorPage from "./common/components/ErrorPage.svelte";
  import Lazy from "./common/components/Lazy.svelte";
  import RoomPage from "./pages/room/RoomPage.svelte";
  import { identity } from "./common/identity/identity.svelte";
  import { ownRequest } from "./common/identity/own-request.svelte";
  import PassphraseDialog from "./common/identity/PassphraseDialog.svelte";
  import identityWords from "messages:app/identity";
  import { route } from "./common/router.svelte";
  import words from "messages:app/common";

  const [page, id, part] = $derived(route.path.split("/"));

  const loadHome = () => import("./pages/home/HomePage.svelte");

  /** A visitor's page may have no socket whose loss would tell it of an upgrade. */
  const VISITOR_ASKS_EVERY = 30_000;

  $effect(() => ownRequest.follow());
  $effect(() => {
    if (identity.player) return;
    const timer = setInterval(() => document.hidden || identity.check(), VISITOR_ASKS_EVERY);
    return () => clearInterval(timer);
  });
</script>

<Notices>
  <CallNotice />
  {#if identity.session?.has_clubs}
    <Lazy strip part={import("./clubs/ClubNotices.svelte")}>
      {#snippet children({ default: ClubNotices })}<ClubNotices />{/snippet}
    </Lazy>
  {/if}
</Notices>
{#key route.path}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if identity.session?.banned}
      <ErrorPage title={identityWords.banned} advice={identityWords.bannedAdvice} />
    {:else if !page}
      <Lazy page part={loadHome()}>
        {#snippet children({ default: HomePage })}<HomePage />{/snippet}
      </Lazy>
    {:else if page === "r" && id}
      <RoomPage code={id} prefetchHome={() => loadHome().catch(() => {})} />
    {:else if page === "m" && id}
      <Lazy page part={import("./pages/replay/ReplayPage.svelte")}>
        {#snippet children({ default: ReplayPage })}<ReplayPage {id} />{/snippet}
      </Lazy>
    {:else if page === "c" && id}
      <Lazy page part={import("./clubs/ClubPage.svelte")}>
        {#snippet children({ default: ClubPage })}
          <ClubPage code={id} projector={part === "projector"} />
        {/snippet}
      </Lazy>
    {:else if page === "learn" && id}
      <Lazy page part={import("./pages/lesson/LessonPage.svelte")}>
        {#snippet children({ default: LessonPage })}<LessonPage key={id} />{/snippet}
      </Lazy>
    {:else}
      <ErrorPage title={words.noPage} advice={words.noPageAdvice} />
    {/if}

    {#snippet failed()}
      <ErrorPage title={words.failed} advice={words.unexpected} retry />
    {/snippet}
  </svelte:boundary>
{/key}
<AlertUpkeep />
<PassphraseDialog />

<script lang="ts">
  import HomePage from "./pages/home/HomePage.svelte";
  import AlertUpkeep from "./common/alerts/AlertUpkeep.svelte";
  import Notices from "./common/components/Notices.svelte";
  import ErrorPage from "./common/components/ErrorPage.svelte";
  import RoomPage from "./pages/room/RoomPage.svelte";
  import { identity } from "./common/identity/identity.svelte";
  import PassphraseDialog from "./common/identity/PassphraseDialog.svelte";
  import identityWords from "messages:app/identity";
  import { route } from "./common/router.svelte";
  import words from "messages:app/common";

  const [page, id, part] = $derived(route.path.split("/"));
</script>

{#key route.path}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if identity.session?.banned}
      <ErrorPage title={identityWords.banned} advice={identityWords.bannedAdvice} />
    {:else if !page}
      <HomePage />
    {:else if page === "r" && id}
      <RoomPage code={id} />
    {:else if page === "m" && id}
      {#await import("./pages/replay/ReplayPage.svelte") then { default: ReplayPage }}<ReplayPage
          {id}
        />{:catch}<ErrorPage title={words.failed} advice={words.notLoaded} retry />{/await}
    {:else if page === "c" && id}
      {#await import("./pages/club/ClubPage.svelte") then { default: ClubPage }}<ClubPage
          code={id}
          projector={part === "projector"}
        />{:catch}<ErrorPage title={words.failed} advice={words.notLoaded} retry />{/await}
    {:else if page === "learn" && id}
      {#await import("./pages/lesson/LessonPage.svelte") then { default: LessonPage }}<LessonPage
          key={id}
        />{:catch}<ErrorPage title={words.failed} advice={words.notLoaded} retry />{/await}
    {:else}
      <ErrorPage title={words.noPage} advice={words.noPageAdvice} />
    {/if}

    {#snippet failed()}
      <ErrorPage title={words.failed} advice={words.unexpected} retry />
    {/snippet}
  </svelte:boundary>
{/key}
<Notices />
<AlertUpkeep />
<PassphraseDialog />

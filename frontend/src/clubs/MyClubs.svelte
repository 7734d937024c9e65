<script lang="ts">
  import { myClubs } from "./my-clubs.svelte";
  import words from "messages:clubs/home";
</script>

{#if myClubs.list?.length}
  <section class="panel">
    <h2 class="caps">{words.yourClubs}</h2>
    <ul>
      {#each myClubs.list as club (club.id)}
        <li>
          <a class="spread" href="c/{club.code}">
            <bdi class="typed">{club.name}</bdi>
            {#if club.pairings.length}
              <small class="gold">{words.clubRound({ round: club.pairings[0].round })}</small>
            {:else if club.entering}
              <small class="soft">{words.clubTournament}</small>
            {/if}
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  a {
    min-height: var(--tap);
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  a:hover bdi {
    text-decoration: underline;
  }
</style>

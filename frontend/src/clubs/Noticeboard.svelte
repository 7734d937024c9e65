<!-- The next meeting, in the reader's time zone, and the organiser's notice. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { LANGUAGE } from "../kit/format";
  import type { LiveClub } from "./live-club.svelte";
  import NoticeboardForm from "./NoticeboardForm.svelte";

  let { club, rows, code }: { club: LiveClub; rows: ClubRows; code: string } = $props();

  /** A meeting stays on show for this many seconds after its start. */
  const LASTS = 4 * 3600;

  let editing = $state(false);

  const { notice, meeting: set } = $derived(rows.club);
  const meeting = $derived(set && club.clock.secondsUntil(set.at + LASTS) > 0 ? set : null);
  const start = $derived(new Date((meeting?.at ?? 0) * 1000));
  const say = (options: Intl.DateTimeFormatOptions) => start.toLocaleString(LANGUAGE, options);
</script>

{#if meeting || notice || club.me?.organiser}
  <section class="panel" aria-label={words.noticeboard.heading}>
    <h2 class="caps">{words.noticeboard.heading}</h2>
    <div class="stack">
      {#if meeting}
        <div class="meeting">
          <div class="leaf" aria-hidden="true">
            <span class="caps">{say({ month: "short" })}</span><b>{start.getDate()}</b>
          </div>
          <div class="typed">
            <small class="caps soft">{words.noticeboard.nextMeeting}</small>
            <time datetime={start.toISOString()}>
              {say({
                weekday: "long",
                day: "numeric",
                month: "long",
                hour: "numeric",
                minute: "2-digit",
                timeZoneName: "short",
              })}
            </time>
            {#if meeting.place}<p dir="auto" class="soft">{meeting.place}</p>{/if}
            <a class="text-button" download href="api/clubs/{code}/meeting.ics">
              {words.noticeboard.addToCalendar}
            </a>
          </div>
        </div>
      {/if}
      {#if notice}<p class="notice typed" dir="auto">{notice}</p>{/if}
      {#if club.me?.organiser}
        {#if !meeting && !notice}<p class="soft">{words.noticeboard.empty}</p>{/if}
        <p><button class="text-button" onclick={() => (editing = true)}>{words.noticeboard.edit}</button></p>
      {/if}
    </div>
  </section>
  <Dialog title={words.noticeboard.edit} bind:open={editing}>
    <NoticeboardForm {code} {notice} {meeting} saved={() => (editing = false)} />
  </Dialog>
{/if}

<style>
  .meeting {
    display: flex;
    align-items: start;
    gap: var(--s4);
  }
  .leaf {
    display: grid;
    flex: none;
    min-width: 68px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--ivory);
    box-shadow: var(--shadow);
    color: var(--ink);
    text-align: center;
  }
  .leaf span {
    padding: 5px;
    background: var(--pip-red);
    color: var(--ivory);
  }
  .leaf b {
    font: var(--size-xxl) / 1.25 var(--font-display);
  }
  time {
    display: block;
    font-size: var(--size-l);
    line-height: 1.25;
  }
  .notice {
    padding-left: var(--s3);
    border-left: 3px double var(--gold-deep);
    white-space: pre-line;
  }
</style>

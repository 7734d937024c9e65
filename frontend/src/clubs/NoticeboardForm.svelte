<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:clubs/page";
  import type { Meeting, NewNoticeboard } from "../api/wire";
  import { AsyncAction } from "../common/async-action.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import { requestAsPlayer } from "../common/player";

  interface Props {
    code: string;
    notice: string;
    meeting: Meeting | null;
    saved(): void;
  }
  let { code, notice, meeting, saved }: Props = $props();

  /** As a `datetime-local` field has it: in this device's time zone. */
  function localTime(milliseconds: number): string {
    const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
    return new Date(milliseconds - offset).toISOString().slice(0, 16);
  }

  const action = new AsyncAction();
  let text = $state(untrack(() => notice));
  let when = $state(untrack(() => (meeting ? localTime(meeting.at * 1000) : "")));
  let place = $state(untrack(() => meeting?.place ?? ""));
  const earliest = [localTime(Date.now()), untrack(() => when)].filter(Boolean).sort()[0];

  async function save() {
    const body: NewNoticeboard = {
      notice: text,
      meeting: when ? { at: Date.parse(when) / 1000, place } : null,
    };
    await requestAsPlayer("PATCH", `clubs/${code}`, body);
    saved();
  }
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), action.run(save))}>
  <label class="stack">
    <span class="caps gold">{words.noticeboard.nextMeeting}</span>
    <input
      class="field"
      type="datetime-local"
      min={earliest}
      max="2199-12-31T23:59"
      required={!!place.trim()}
      bind:value={when}
    />
  </label>
  <label class="stack">
    <span class="caps gold">{words.noticeboard.place}</span>
    <input class="field" dir="auto" maxlength="100" bind:value={place} />
  </label>
  <label class="stack">
    <span class="caps gold">{words.noticeboard.notice}</span>
    <textarea class="field" dir="auto" rows="4" maxlength="1000" bind:value={text}></textarea>
  </label>
  <ErrorText text={action.problem} />
  <button class="button primary" aria-busy={action.busy}>{words.noticeboard.save}</button>
</form>

<style>
  label {
    gap: 6px;
  }
  textarea {
    height: auto;
    padding-block: var(--s2);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>

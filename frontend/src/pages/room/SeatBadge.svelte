<!-- A seat's presence and clock. -->
<script lang="ts">
  import words from "messages:room/table";
  import Art from "../../kit/Art.svelte";
  import type { Seat } from "../../kit/contract";
  import { clockText } from "./clock-text";
  import type { Session } from "./session.svelte";

  let { session, seat }: { session: Session; seat: Seat } = $props();

  const LOW = 20;

  const presence = $derived.by(() => {
    const { seats, you, pace } = session.room;
    if (seats[seat]?.bot) return "bot";
    if ((seat !== you || session.connection === "up") && session.room.present?.[seat] === false)
      return "away";
    if (seat === you ? session.connection === "up" : seats[seat]?.online) return "here";
    return seat === you || (pace === "live" && session.claimIn(seat)) ? "reconnecting" : "away";
  });
  const left = $derived(session.clocks.secondsLeft(seat));
  const running = $derived(session.clocks.runs(seat));
</script>

<span class="badge" data-seat={seat} data-presence={presence}>
  <span
    class="presence {presence}"
    role="img"
    aria-label={words.presence[presence]}
    title={words.presence[presence]}
  >
    {#if presence === "bot"}<Art name="icon-bot" width="18" height="18" />{/if}
  </span>
  {#if left !== null}
    <span class={["clock", { running, low: left < LOW }]} role="timer">
      <span class="sr-only">{running ? words.clock.running : words.clock.stopped}</span>
      {clockText(left)}
    </span>
  {:else if presence === "away" || presence === "reconnecting"}
    <small class="soft" aria-hidden="true">{words.presence.away}</small>
  {/if}
</span>

<style>
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 6px;
    vertical-align: middle;
  }
  .presence {
    color: var(--text-soft);
  }
  .presence:not(.bot) {
    width: 10px;
    height: 10px;
    border: 2px solid;
    border-radius: 50%;
  }
  .here {
    background: currentColor;
    color: #7fe09a;
  }
  .presence.reconnecting {
    border-style: dotted;
    color: var(--gold);
  }
  .clock {
    position: relative;
    min-width: 3.1em;
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--text);
    font: 600 var(--clock-size, 1.125rem) / 1.3 var(--font-ui);
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  .running {
    border-color: transparent;
    background: var(--gold);
    color: var(--ink);
  }
  .running.low {
    background: var(--danger);
  }
  @media (forced-colors: active) {
    .here {
      background: CanvasText;
    }
    .running,
    .running.low {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
</style>

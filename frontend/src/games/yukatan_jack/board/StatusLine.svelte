<!-- The one line that says what to do now. -->
<script lang="ts">
  import Art from "../../../kit/Art.svelte";
  import type { Status } from "../types";

  interface Props {
    kicker: string;
    line: Status;
    reason: string;
    /** The page announces each event, so an animation's captions are not announced again. */
    quiet: boolean;
    shape: "tall" | "wide" | "short";
  }
  let { kicker, line, reason, quiet, shape }: Props = $props();

  const detail = $derived(reason || line.detail);
</script>

<div class="status {shape}">
  {#if shape === "wide"}<span class="sun"><Art name="winged-sun" width="100%" height="100%" /></span>{/if}
  <p class="kicker caps gold">{kicker}</p>
  <div class="line" role="status" aria-live={quiet ? "off" : "polite"}>
    <!-- An empty line keeps its room, and is no heading. -->
    <svelte:element this={line.title ? "h2" : "p"} class="title" style:--letters={line.title.length || 1}>
      {line.title}
    </svelte:element>
    <p class={["detail", { reason }]} style:--letters={detail.length || 1}>{detail}</p>
  </div>
</div>

<style>
  .status {
    position: relative;
    z-index: 1;
    min-width: 0;
    text-align: center;
  }
  .title,
  .kicker {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .title {
    min-height: 1lh;
    line-height: 1.25;
  }
  .reason {
    color: var(--gold-light);
    font-weight: 600;
  }
  .wide {
    padding: 20px 20cqw 0;
    text-shadow:
      0 2px 0 var(--umber),
      0 0 18px var(--umber);
  }
  .sun {
    display: block;
    height: 5.5cqh;
    margin-bottom: 0.3em;
  }
  .wide .title {
    font-size: min(2.25em, 3.6cqw, 100cqw / var(--letters));
  }
  .wide .kicker {
    font-size: 0.75em;
  }
  .wide .detail {
    min-height: 1.3em;
    font-size: 1.0625em;
  }
  .tall {
    --size: clamp(20px, 3.3cqh, 36px);
    padding: var(--s2) var(--s2) 0;
  }
  /* Long words shrink to fit one line and two, so that the path under them stays put. */
  .tall .title {
    font-size: clamp(14px, 160cqw / var(--letters), var(--size));
    line-height: calc(var(--size) * 1.25);
  }
  .tall .line {
    height: calc(var(--size) * 1.25 + 2.2em);
  }
  .tall .detail {
    background: var(--ground);
    font-size: clamp(12px, 380cqw / var(--letters), 0.875em);
    line-height: 1.2;
  }
  .tall .detail:not(.reason),
  .short .detail:not(.reason) {
    color: var(--text-soft);
  }
  .short {
    align-self: center;
    padding: 0 var(--s3);
    text-align: left;
  }
  .short .title {
    font-size: clamp(14px, 68cqw / var(--letters), 20px);
    line-height: 1.15;
  }
  .short .detail {
    min-height: 1.1em;
    font-size: clamp(11px, 190cqw / var(--letters), 13px);
    line-height: 1.1;
  }
  .short .kicker {
    display: none;
  }
  @container (max-height: 660px) {
    .sun {
      display: none;
    }
  }
  @container (max-height: 560px) {
    .tall {
      padding-top: 2px;
    }
    .tall .kicker {
      display: none;
    }
  }
  @container (max-height: 440px) {
    .tall {
      --size: 14px;
    }
  }
</style>

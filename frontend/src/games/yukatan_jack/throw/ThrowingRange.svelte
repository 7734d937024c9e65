<!-- Throws outside a match. The server simulates them as it does a match's. -->
<script lang="ts">
  import words from "messages:yukatan_jack/throw";
  import { hasCode, tryAction } from "../../../api/http";
  import { reducedMotion } from "../../../kit/motion";
  import Wall from "../art/Wall.svelte";
  import { KEY, type Missile } from "../types";
  import type { Aim, Thrown, ThrowPrompt } from "../wire";
  import { aimFor, allowed, rememberAim } from "./aim";
  import AimControls from "./AimControls.svelte";
  import { outcomeOf, ThrowPlayback } from "./throw-playback.svelte";
  import ThrowScene from "./ThrowScene.svelte";

  let { missile }: { missile: Missile } = $props();

  /** A throw takes the server a moment. After this long, the player may try another. */
  const PATIENCE_MS = 6000;

  const text = words.range;
  const throwPlayback = new ThrowPlayback();
  const timing = {
    skipped: false,
    motion: (ms: number) => new Promise<void>((done) => setTimeout(done, reducedMotion.current ? 0 : ms)),
  };
  let prompt = $state.raw<ThrowPrompt | null>(null);
  let busy = $state(false);
  let said = $state("");
  let score = $state({ kills: 0, throws: 0 });

  async function ask(action: { kind: "throw"; aim: Aim | null } | null) {
    busy = true;
    said = "";
    try {
      const answer = await Promise.race([
        tryAction<ThrowPrompt, Thrown>(KEY, { boulder: missile === "boulder" }, action),
        new Promise<never>((_, giveUp) => setTimeout(giveUp, PATIENCE_MS)),
      ]);
      prompt = answer.prompt;
      for (const thrown of answer.events) {
        rememberAim(missile, allowed(thrown.aim, prompt));
        await throwPlayback.play(thrown, timing);
        // The scene resets, unless the player has already taken aim.
        setTimeout(() => throwPlayback.thrown === thrown && throwPlayback.clear(), 2000);
        score = { kills: score.kills + Number(thrown.killed), throws: score.throws + 1 };
        said = words.outcome[outcomeOf(thrown)];
      }
    } catch (error) {
      said = hasCode(error, "rate_limited") ? text.tooFast : text.failed;
    }
    busy = false;
  }

  const attempt = (aim: Aim | null) => ask({ kind: "throw", aim });

  function setAim(next: Aim) {
    rememberAim(missile, next);
    if (throwPlayback.landed) throwPlayback.clear();
  }

  void ask(null);
</script>

<div class="throwing-range">
  <div class="scene">
    <Wall />
    {#if prompt}
      {const offer = $derived(prompt)}
      <div class="field-of-play">
        <ThrowScene
          scene={prompt.scene}
          {missile}
          {throwPlayback}
          prompt={busy ? null : prompt}
          bind:aim={() => aimFor(offer), setAim}
          scrolls
          onthrow={attempt}
          onrefuse={(reason) => (said = reason)}
        />
      </div>
    {/if}
  </div>
  <p class="spread" role="status">
    <b class="gold">{said}</b>
    <span class="soft">{score.throws ? text.score(score) : text.free}</span>
  </p>
  <div class="controls">
    {#if prompt}
      {const offer = $derived(prompt)}
      <AimControls {prompt} ready={!busy} bind:aim={() => aimFor(offer), setAim} onthrow={attempt} />
    {:else if !busy}
      <button class="button" onclick={() => ask(null)}>{text.retry}</button>
    {/if}
  </div>
</div>

<style>
  .throwing-range {
    --frieze: 10px;
    display: grid;
    gap: var(--s2);
  }
  .scene {
    position: relative;
    forced-color-adjust: none;
    height: clamp(130px, min(100dvh - 260px, 62vw), 300px);
  }
  .field-of-play {
    position: absolute;
    inset: var(--frieze) 0;
  }
  .controls {
    height: clamp(94px, 18dvh, 134px);
    container-type: size;
    font-size: 16px;
  }
</style>

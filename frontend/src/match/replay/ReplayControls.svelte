<!-- Step, scrub and play, by pointer or by keys. -->
<script lang="ts">
  import words from "messages:replay/controls";
  import step from "messages:replay/step";
  import type { Cursor } from "./cursor.svelte";

  let { cursor }: { cursor: Cursor } = $props();

  type Command = keyof Cursor["commands"];

  const PAUSE = 1000;
  const KEYS: Record<string, Command> = {
    Home: "first",
    ArrowLeft: "back",
    " ": "play",
    ArrowRight: "forward",
    End: "last",
  };
  const ICONS = {
    first: "M7 5v14M18 5l-7 7 7 7",
    back: "M15 5l-7 7 7 7",
    play: "M8 5l11 7-11 7z",
    pause: "M8 5h2v14H8zM14 5h2v14h-2z",
    forward: "M9 5l7 7-7 7",
    last: "M17 5v14M6 5l7 7-7 7",
  };

  const { version } = $derived(cursor.target);
  const atEnd = $derived(version === cursor.last);
  const spent = $derived({ first: !version, back: !version, play: false, forward: atEnd, last: atEnd });

  function onkeydown(event: KeyboardEvent) {
    const command = KEYS[event.key];
    if (!command || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    // These keys keep their usual meaning on a control that has one for them.
    const keeps = command === "play" ? "dialog, button, summary, input:not([type=range])" : "dialog, input";
    if ((event.target as Element).closest(keeps)) return;
    event.preventDefault();
    cursor.commands[command]();
  }

  $effect(() => {
    if (!cursor.running || cursor.playback.playing) return;
    if (atEnd) return void (cursor.running = false);
    const timer = setTimeout(() => cursor.advance(), PAUSE);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

<section aria-label={words.label}>
  <div class="commands">
    {#each Object.values(KEYS) as command (command)}
      {const face = $derived(command === "play" && cursor.running ? "pause" : command)}
      <button
        class={["tool", command]}
        aria-label={words.commands[face]}
        aria-disabled={spent[command]}
        title={words.withKey({ command: words.commands[face], key: words.keyboardKeys[command] })}
        onclick={cursor.commands[command]}
      >
        <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true"><path d={ICONS[face]} /></svg>
      </button>
    {/each}
  </div>
  <input
    type="range"
    min="0"
    max={cursor.last}
    aria-label={words.slider}
    aria-valuetext={step.stepOf({ step: version, last: cursor.last })}
    bind:value={() => version, (to) => to !== version && cursor.seek(to)}
  />
  <span class="soft" aria-hidden="true">{version} / {cursor.last}</span>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--s3);
    padding: 2px var(--s4);
    border-top: 1px solid var(--gold-deep);
    background: var(--night);
  }
  .commands {
    display: flex;
    justify-content: space-around;
  }
  button {
    color: var(--gold-light);
    outline-offset: -3px;
  }
  [aria-disabled="true"]:where(:not([data-guarded])) {
    opacity: 0.35;
    cursor: default;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tool.play {
    border-radius: 50%;
    background: linear-gradient(var(--gold-light), var(--gold) 55%, #d9a033);
    color: var(--ink);
    outline-offset: 0;
  }
  .play path {
    fill: currentColor;
  }
  input {
    flex: 1;
    width: var(--tap);
    min-width: 0;
    height: var(--tap);
    outline-offset: -3px;
    cursor: pointer;
  }
  span {
    min-width: 4.2em;
    text-align: right;
  }
  /* The slider goes to either end, and the step's number is just above. */
  @media (width < 560px), (height < 500px) and (width < 1000px) {
    section {
      gap: 0 var(--s1);
      padding-inline: var(--s2);
    }
    .first,
    .last,
    span {
      display: none;
    }
  }
</style>

<!-- Aiming by sliders and keys. It fills its parent, which is a size container. -->
<script lang="ts">
  import words from "messages:yukatan_jack/throw";
  import { announce } from "../../../kit/announce";
  import { takeFocus } from "../../../kit/focus";
  import { percent } from "../../../kit/format";
  import type { Aim, ThrowPrompt } from "../wire";
  import { allowed } from "./aim";

  interface Props {
    prompt: ThrowPrompt;
    aim: Aim;
    ready: boolean;
    /** Null is "throw for me". */
    onthrow(aim: Aim | null): void;
  }
  let { prompt, aim = $bindable(), ready, onthrow }: Props = $props();

  const id = $props.id();
  const NUDGES: Record<string, Aim> = {
    ArrowUp: { angle: 1, power: 0 },
    ArrowDown: { angle: -1, power: 0 },
    ArrowRight: { angle: 0, power: 0.02 },
    ArrowLeft: { angle: 0, power: -0.02 },
  };

  function nudge(event: KeyboardEvent) {
    const by = NUDGES[event.key];
    if (!by) return;
    event.preventDefault();
    aim = allowed({ angle: aim.angle + by.angle, power: aim.power + by.power }, prompt);
    if (!event.repeat) announce(words.aim(aim));
  }
</script>

{#snippet slider(name: keyof Aim, step: number, shown: string)}
  {const [min, max] = $derived(prompt[name])}
  <label class="caps gold" for="{id}-{name}">{words[name]}</label>
  <input
    id="{id}-{name}"
    type="range"
    {min}
    {max}
    {step}
    value={aim[name]}
    aria-valuetext={shown}
    style:--at="{((aim[name] - min) / (max - min)) * 100}%"
    oninput={(event) => (aim = allowed({ ...aim, [name]: event.currentTarget.valueAsNumber }, prompt))}
    onkeydown={(event) => event.key === "Enter" && ready && onthrow(aim)}
  />
  <b aria-hidden="true">{shown}</b>
{/snippet}

<div class="aiming">
  <div class="sliders">
    {@render slider("angle", 1, words.degrees(aim))}
    {@render slider("power", 0.01, percent(aim.power))}
    <p id="{id}-keys" class="soft">{words.keys}</p>
  </div>
  <div class="buttons">
    <button
      class="button primary"
      aria-describedby="{id}-keys"
      aria-disabled={!ready}
      onclick={() => ready && onthrow(aim)}
      onkeydown={nudge}
      {@attach takeFocus(ready)}
    >
      {words.throw}
    </button>
    <button class="button" aria-disabled={!ready} onclick={() => ready && onthrow(null)}>
      {words.forMe}
    </button>
  </div>
</div>

<style>
  .aiming {
    display: grid;
    grid-template-columns: 1fr clamp(116px, 30cqw, 16em);
    gap: clamp(8px, 3cqw, 24px);
    height: 100%;
  }
  .sliders {
    display: grid;
    grid-template-columns: auto 1fr minmax(2.5em, auto);
    align-content: center;
    align-items: center;
    column-gap: clamp(4px, 1.5cqw, 12px);
  }
  label {
    font-size: 0.75em;
    letter-spacing: 0.05em;
  }
  b {
    text-align: right;
  }
  p {
    display: none;
    grid-column: span 3;
    font-size: 0.875em;
    text-align: right;
  }
  input {
    width: 100%;
    min-width: var(--tap);
    height: var(--tap);
    background: linear-gradient(90deg, var(--gold-deep), var(--gold) var(--at), var(--line) 0) center / 100%
      8px no-repeat;
    appearance: none;
    cursor: pointer;
    forced-color-adjust: none;
  }
  input::-webkit-slider-thumb {
    width: 22px;
    height: 22px;
    border: 3px solid var(--gold-light);
    background: var(--lapis);
    appearance: none;
    transform: rotate(45deg);
  }
  input::-moz-range-thumb {
    width: 16px;
    height: 16px;
    border: 3px solid var(--gold-light);
    border-radius: 0;
    background: var(--lapis);
    transform: rotate(45deg);
  }
  .buttons {
    display: grid;
    grid-template-rows: 1fr var(--tap);
    gap: clamp(4px, 6cqh, 12px);
  }
  .button {
    height: auto;
    min-height: var(--tap);
    padding: 0;
    font-size: clamp(12px, 2.5cqw, 14px);
    letter-spacing: 0.04em;
    line-height: 1.1;
    white-space: normal;
  }
  .button.primary {
    font: clamp(20px, 20cqh, 40px) var(--font-display);
    letter-spacing: 0;
    text-transform: none;
  }
  @container (min-width: 560px) and (min-height: 130px) {
    .sliders {
      grid-template-columns: auto 1fr 4em;
      padding: 0 1.25em;
      border: 1px solid var(--line);
      background: var(--panel);
    }
    b {
      font-size: 1.5em;
    }
    p {
      display: block;
    }
  }
</style>

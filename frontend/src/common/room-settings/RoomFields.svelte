<!-- A game's options, and the pace and clock of its room. -->
<script lang="ts">
  import type { Terms } from "../../api/wire";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import RadioGroup from "../components/RadioGroup.svelte";
  import shared from "messages:app/common";
  import ClockField from "./ClockField.svelte";
  import words from "messages:app/roomSettings";

  interface Props {
    game: GameEntry<AnyGameTypes>;
    settings: Terms;
    withPace: boolean;
    houseRules?: boolean;
  }
  let { game, settings = $bindable(), withPace, houseRules }: Props = $props();
</script>

<game.OptionsForm bind:options={settings.options} {houseRules} />
{#if withPace}
  <!-- A clock that suits one pace makes no sense at the other. -->
  <RadioGroup
    legend={words.pace}
    labels={shared.paces}
    meanings={words.paceMeaning}
    bind:value={() => settings.pace, (pace) => Object.assign(settings, { pace, clock: null })}
  />
{/if}
<ClockField pace={settings.pace} bind:clock={settings.clock} />

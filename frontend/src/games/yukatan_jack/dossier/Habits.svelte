<script lang="ts">
  import words from "messages:yukatan_jack/dossier";
  import type { Rate } from "../../../kit/dossier/rate";
  import Section from "../../../kit/dossier/Section.svelte";
  import { listSpaces } from "../path/list-spaces";
  import type { Habits } from "../wire";
  import PathCounts from "./PathCounts.svelte";

  let { habits, mine: you }: { habits: Habits; mine: boolean } = $props();

  /** With fewer runs, even a trap that never moves is no proof. */
  const ENOUGH = 6;

  const { claims } = words;
  const { crypt, jack } = $derived(habits);

  const counts = (spaces: Rate[]) => spaces.map((rate) => rate.times);
  const share = ({ times, of }: Rate) => ({ times, runs: of });
  const favoured = (spaces: Rate[]) =>
    spaces.flatMap((rate, index) => (rate.lean === "more" ? [index + 1] : []));
  const otherwise = (runs: number) =>
    runs === 0 ? words.noRuns : runs < ENOUGH ? words.tooFew : words.nothing;

  const traps = $derived(favoured(crypt.traps));
  const diamonds = $derived(favoured(crypt.diamonds));
</script>

<Section
  title={words.crypt}
  basis={words.runs(crypt)}
  claims={[
    crypt.repeats.lean === "more" && claims.repeats({ you, ...share(crypt.repeats) }),
    crypt.bait.lean && claims.bait[crypt.bait.lean]({ you }),
    diamonds.length > 0 && claims.diamonds({ you, ...listSpaces(diamonds) }),
    traps.length > 0 && claims.traps({ you, ...listSpaces(traps) }),
    crypt.scares.lean && claims.scares[crypt.scares.lean]({ you }),
    crypt.kills.lean && claims.kills[crypt.kills.lean]({ you }),
  ]}
  otherwise={otherwise(crypt.runs)}
  rates={[
    [words.bait, crypt.bait],
    [words.scares, crypt.scares],
    [words.kills, crypt.kills],
  ]}
>
  <PathCounts
    name={words.traps}
    emblem="spike"
    counts={counts(crypt.traps)}
    runs={crypt.runs}
    marked={traps}
  />
  <PathCounts
    name={words.diamonds}
    emblem="gem"
    counts={counts(crypt.diamonds)}
    runs={crypt.runs}
    marked={diamonds}
  />
</Section>

<Section
  title={words.jack}
  basis={words.runs(jack)}
  claims={[
    jack.route.length > 0 && claims.route({ you, ...listSpaces(jack.route), ...share(jack.route_kept) }),
    jack.gambles_carrying.lean && claims.gamblesCarrying[jack.gambles_carrying.lean]({ you }),
    jack.gambles_empty.lean && claims.gamblesEmpty[jack.gambles_empty.lean]({ you }),
  ]}
  otherwise={otherwise(jack.runs)}
  rates={[
    [words.gamblesEmpty, jack.gambles_empty],
    [words.gamblesCarrying, jack.gambles_carrying],
  ]}
>
  <PathCounts
    name={words.landings}
    emblem="jack"
    counts={jack.landings}
    runs={jack.runs}
    marked={jack.route}
  />
</Section>

<script lang="ts">
  import type { Rate } from "../../../kit/dossier/rate";
  import Section from "../../../kit/dossier/Section.svelte";
  import type { Habits } from "../wire";
  import PathCounts from "./PathCounts.svelte";
  import { words } from "./words";

  let { habits, mine }: { habits: Habits; mine: boolean } = $props();

  /** With fewer runs, even a trap that never moves is no proof. */
  const ENOUGH = 11;

  const { claims } = words;
  const { crypt, jack } = $derived(habits);

  const counts = (spaces: Rate[]) => spaces.map((rate) => rate.times);
  const favoured = (spaces: Rate[]) =>
    spaces.flatMap((rate, index) => (rate.lean === "more" ? [index + 1] : []));
  const otherwise = (runs: number) =>
    runs === 0 ? words.noRuns : runs < ENOUGH ? words.tooFew : words.nothing;

  const traps = $derived(favoured(crypt.traps));
  const diamonds = $derived(favoured(crypt.diamonds));
</script>

<Section
  title={words.crypt}
  basis={words.runs(crypt.runs)}
  claims={[
    crypt.repeats.lean === "more" && claims.repeats(mine, crypt.repeats),
    crypt.bait.lean && claims.bait(mine, crypt.bait),
    diamonds.length > 0 && claims.diamonds(mine, diamonds),
    traps.length > 0 && claims.traps(mine, traps),
    crypt.scares.lean && claims.scares(mine, crypt.scares),
    crypt.kills.lean && claims.kills(mine, crypt.kills),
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
  basis={words.runs(jack.runs)}
  claims={[
    jack.route.length > 0 && claims.route(mine, jack.route, jack.route_kept),
    jack.gambles_carrying.lean && claims.gamblesCarrying(mine, jack.gambles_carrying),
    jack.gambles_empty.lean && claims.gamblesEmpty(mine, jack.gambles_empty),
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

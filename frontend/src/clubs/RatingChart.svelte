<script lang="ts">
  import words from "messages:clubs/page";
  import type { RatingPoint } from "../api/wire";
  import { date } from "../kit/format";

  let { game, history }: { game: string; history: RatingPoint[] } = $props();

  const START = 1500;
  const ratings = $derived([START, ...history.map(({ rating }) => rating)]);
  const low = $derived(Math.min(...ratings) - 10);
  const high = $derived(Math.max(...ratings) + 10);
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = $derived(
    ratings.map((rating, index) => `${(100 * index) / history.length},${y(rating)}`).join(" "),
  );
  const last = $derived(history[history.length - 1]);
</script>

<figure>
  <figcaption>{words.members.ratingChart({ game, firstRating: START, lastRating: last.rating })}</figcaption>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <line x1="0" x2="100" y1={y(START)} y2={y(START)} />
    <polyline points={line} />
  </svg>
  <small class="spread soft">
    <span>{date(history[0].at)}</span><span>{date(last.at)}</span>
  </small>
</figure>

<style>
  figure {
    margin: 0;
  }
  svg {
    display: block;
    width: 100%;
    height: 96px;
    background: var(--night);
    fill: none;
  }
  line,
  polyline {
    vector-effect: non-scaling-stroke;
  }
  line {
    stroke: var(--edge);
    stroke-dasharray: 4;
  }
  polyline {
    stroke: var(--gold);
    stroke-width: 2;
  }
</style>

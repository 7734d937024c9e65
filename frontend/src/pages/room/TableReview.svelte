<!-- The replay viewer at the table. Where either player goes in it, everyone follows. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Replay } from "../../api/wire";
  import type { AnyGameTypes, GameEntry, GameReview, GameUi, Seat } from "../../kit/contract";
  import { Cursor } from "../../match/replay/cursor.svelte";
  import ReplayViewer from "../../match/replay/ReplayViewer.svelte";
  import type { TableMode } from "../../match/replay/table-mode";
  import type { Target } from "../../match/review/url-fragment";
  import { propose } from "./proposals";
  import type { Reviewing } from "./reviewing.svelte";
  import type { Session } from "./session.svelte";
  import type { Position } from "./shared-position.svelte";

  interface Props {
    session: Session;
    reviewing: Reviewing;
    replay: Replay;
    game: GameEntry<AnyGameTypes>;
    ui: GameUi<AnyGameTypes>;
    gameReview: GameReview<AnyGameTypes>;
  }
  const props: Props = $props();
  const { session, reviewing, replay, game, ui, gameReview } = untrack(() => ({ ...props }));
  const { shared } = session;
  const { you } = untrack(() => session.room);

  const position = $derived(
    [shared.wanted, shared.showing].find((each) => each?.match === replay.id) ?? undefined,
  );

  const targetOf = ({ version = 0, choice = false, seen_by }: Partial<Position> = {}): Target => ({
    version,
    choice: choice && version < replay.steps.length - 1,
    seat: (seen_by ?? you ?? 0) as Seat,
    open: seen_by === undefined,
  });

  const cursor = new Cursor(
    replay.steps,
    untrack(() => targetOf(position)),
  );

  function lead(point?: string) {
    // A watcher leads nobody, so to move is to look elsewhere.
    if (you === null) reviewing.alone = true;
    else if (!reviewing.alone) reviewing.show(cursor.target, point);
  }
  cursor.onMove = lead;

  $effect(() => {
    const target = targetOf(position);
    if (!reviewing.alone) untrack(() => cursor.follow(target));
  });

  const table: TableMode = {
    cursor,
    get point() {
      return reviewing.alone ? undefined : position?.point;
    },
    pointAt: you === null ? undefined : (point) => lead(point === position?.point ? undefined : point),
    whatIf:
      you === null
        ? undefined
        : (version, seat) => propose(session.room, { from: { match: replay.id, version, seat } }),
  };
</script>

<ReplayViewer {replay} {game} {ui} {gameReview} {table} />

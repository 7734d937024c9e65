<!-- A game's poster in its frame. `--picture-height` on a parent limits it. -->
<script lang="ts">
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";

  let { game }: { game: GameEntry<AnyGameTypes> } = $props();
</script>

<div class="frame" aria-hidden="true"><div><game.Poster /></div></div>

<style>
  .frame {
    position: relative;
    width: 100%;
    max-height: var(--picture-height, none);
    aspect-ratio: 420 / 333;
    overflow: hidden;
    border-bottom: 3px double var(--gold);
    isolation: isolate;
  }
  /* The poster keeps its shape, and a lower frame crops it. */
  .frame > div {
    position: absolute;
    top: 64%;
    width: 100%;
    aspect-ratio: 420 / 330;
    translate: 0 -64%;
  }
  .frame::after {
    content: "";
    position: absolute;
    inset: 8px 8px -2px;
    border: 1px solid rgb(255 227 154/0.6);
  }
</style>

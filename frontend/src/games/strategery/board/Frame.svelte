<!-- The board's wooden frame and coordinates. It takes the most room that its parent allows. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Seat } from "../../../kit/contract";
  import { filesFor, ranksFor } from "./squares";

  let { near, children }: { near: Seat; children: Snippet } = $props();
</script>

<div class="space">
  <div class="frame">
    <div class="surface">{@render children()}</div>
    <div class="files" aria-hidden="true">
      {#each filesFor(near) as file (file)}<span>{file}</span>{/each}
    </div>
    <div class="ranks" aria-hidden="true">
      {#each ranksFor(near) as rank (rank)}<span>{rank}</span>{/each}
    </div>
  </div>
</div>

<style>
  .space {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .frame {
    --lettered: 18px;
    --plain: 8px;
    --across: calc((100cqw - var(--lettered) - var(--plain)) / 5);
    --down: calc((100cqh - var(--lettered) - var(--plain)) / 4);
    --square: min(var(--across), max(var(--down) * 1.15, 68px));
    --square-height: min(var(--down), var(--square) * 1.42);
    --ribbon: clamp(15px, var(--square) / 4, 24px);
    --u: min(var(--square) / 106, var(--square-height) / 120);
    position: relative;
    padding: var(--plain) var(--plain) var(--lettered) var(--lettered);
    background: linear-gradient(135deg, #553119, #3a2112 50%, #2a170c);
    box-shadow:
      inset 0 0 0 1px var(--gold-deep),
      0 8px 24px rgb(0 0 0 / 0.45);
    user-select: none;
    /* Colour is what tells the squares, the marks and the sides apart. */
    forced-color-adjust: none;
  }
  @container (min-width: 480px) and (min-height: 420px) {
    .frame {
      --lettered: 24px;
      --plain: 24px;
      outline: 1px solid rgb(169 116 31 / 0.55);
      outline-offset: -6px;
    }
  }
  .surface {
    position: relative;
    outline: 2px solid var(--gold-deep);
  }
  .files,
  .ranks {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: space-around;
    color: #e2b673;
    font-size: min(var(--size-xs), 15px);
    font-weight: 600;
    line-height: 1;
  }
  .files {
    inset: auto var(--plain) calc(var(--lettered) - 17px) var(--lettered);
    height: 15px;
  }
  .ranks {
    inset: var(--plain) auto var(--lettered) calc(var(--lettered) - 17px);
    flex-direction: column;
    width: 15px;
  }
</style>

<!-- The crypt's torchlit wall. It fills its positioned parent. -->
<script lang="ts">
  import Art from "../../../kit/Art.svelte";

  let { furnished = false, columns = false }: { furnished?: boolean; columns?: boolean } = $props();

  const id = $props.id();
</script>

<div class="wall" aria-hidden="true">
  <svg width="100%" height="100%">
    <pattern {id} width="520" height="208" patternUnits="userSpaceOnUse">
      <path d="M0 0h130v52H0zM325 52h130v52H325zM130 104h130v52H130z" fill="#e2b673" opacity=".1" />
      <path d="M260 0h130v52H260zM65 156h130v52H65zM390 104h130v52H390z" fill="#2a170d" opacity=".15" />
      <path
        d="M0 1h520M0 52h520M0 104h520M0 156h520M1 0v52m129 0V0m130 0v52m130 0V0M65 52v52m130 0V52m130 0v52m130 0V52M1 104v52m129 0v-52m130 0v52m130 0v-52M65 156v52m130 0v-52m130 0v52m130 0v-52"
        fill="none"
        stroke="#2a170d"
        stroke-width="1.5"
        opacity=".4"
      />
    </pattern>
    <rect width="100%" height="100%" fill="url(#{id})" />
  </svg>
  <div class="dusk"></div>
  {#if furnished}
    {#each ["left", "right"] as side (side)}
      <div class="side {side}">
        {#if columns}
          <div class="column"><Art name="column" width="100%" height="100%" /></div>
          <div class="carvings"><Art name="carvings" width="100%" height="100%" /></div>
        {/if}
        <div class="torch"><Art name="torch" width="100%" height="100%" /></div>
      </div>
    {/each}
  {/if}
</div>

<style>
  .wall {
    position: absolute;
    inset: 0;
    overflow: hidden;
    isolation: isolate;
    container-type: size;
    background: #74431f;
  }
  .dusk,
  .side {
    position: absolute;
    inset: 0;
  }
  .dusk {
    background:
      radial-gradient(ellipse 72% 78% at 50% 60%, transparent 30%, #140a08db),
      repeating-conic-gradient(at 50% 0, #ffd98a12 0 4deg, transparent 0 8deg);
  }
  /* The friezes along the top and the bottom. */
  .wall::before,
  .wall::after {
    content: "";
    position: absolute;
    z-index: 1;
    inset: 0 0 auto;
    height: var(--frieze, 14px);
    border-block: 1.5px solid var(--gold);
    background: conic-gradient(from 130deg at 50% 0, var(--gold-deep) 100deg, var(--lapis-deep) 0) 0 0 /
      calc(var(--frieze, 14px) * 2) 100%;
  }
  .wall::after {
    inset: auto 0 0;
  }
  .right {
    scale: -1 1;
  }
  .side > div {
    position: absolute;
  }
  .column {
    top: 10px;
    left: 1cqw;
    width: 19cqh;
    height: 76cqh;
    filter: brightness(0.72);
  }
  .carvings {
    top: 47cqh;
    left: calc(2cqw + 20cqh);
    width: 36cqh;
    height: 6cqh;
    color: var(--umber);
    opacity: 0.45;
  }
  .torch {
    top: 12cqh;
    left: min(15cqw, 3cqw + 30cqh);
    width: min(11.5cqh, 12cqw);
    height: min(29cqh, 30cqw);
    isolation: isolate;
  }
  .torch::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: -22cqh -24cqh -9cqh;
    background: radial-gradient(closest-side, #ffd98a8c, #ff9d2e38 40%, transparent);
    animation: flicker var(--t-flicker) ease-in-out infinite;
  }
  @keyframes flicker {
    30% {
      opacity: 0.72;
    }
    45% {
      opacity: 0.96;
    }
    70% {
      opacity: 0.8;
    }
  }
</style>

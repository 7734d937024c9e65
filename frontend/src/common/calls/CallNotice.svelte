<!-- On every page: follows my calls, and shows the most urgent of the other tables at which I am wanted. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:app/calls";
  import type { MyCall } from "../../api/wire";
  import Art from "../../kit/Art.svelte";
  import { guardOffer } from "../../kit/guard";
  import { sound } from "../../kit/sound";
  import { Stored } from "../../kit/stored.svelte";
  import { identity } from "../identity/identity.svelte";
  import { occupantName } from "../names";
  import { route } from "../router.svelte";
  import { calls } from "./calls.svelte";
  import { describeStake } from "./describe";

  const putOff = new Stored<string[]>("callsPutOff", []);

  const keyOf = ({ match, kind }: MyCall) => `${match}/${kind}`;

  // A projector is read by the whole room, so it shows only what can't wait.
  const call = $derived(
    calls.list.find(
      (each) =>
        route.path.toUpperCase() !== `R/${each.code}` &&
        !putOff.current.includes(keyOf(each)) &&
        !(each.kind === "ready" && route.path.endsWith("/projector")),
    ),
  );
  const key = $derived(call && keyOf(call));

  const playerId = $derived(identity.player?.id);
  $effect(() => {
    if (playerId) return calls.connect(identity.token);
    if (identity.session) calls.take([]);
  });

  $effect(() => {
    if (key) untrack(() => sound("chime"));
  });

  $effect(() => void (calls.onShow = !!call));

  // A call that has ended may come again.
  $effect(() => {
    if (!calls.known) return;
    const open = calls.list.map(keyOf);
    untrack(() => (putOff.current = putOff.current.filter((each) => open.includes(each))));
  });
</script>

{#if call && key}
  <div class="call" data-strip {@attach guardOffer(key)}>
    <p class="typed">
      {words[call.kind]({ name: occupantName(call.opponent) })}
      <small class="gold" role="timer" aria-live="off">{describeStake(call)}</small>
    </p>
    <a class="button primary" href="r/{call.code}">{words.toTable}</a>
    {#if call.kind !== "away"}
      <button
        class="tool"
        aria-label={words.later}
        onclick={() => (putOff.current = [...putOff.current, key])}
      >
        <Art name="icon-close" width="18" />
      </button>
    {/if}
  </div>
{/if}

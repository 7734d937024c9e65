<!-- What the marks on the path mean to the Crypt. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import FlipCard from "../art/FlipCard.svelte";
  import Pin from "../path/Pin.svelte";

  const { legend } = words;
</script>

<ul class="soft" aria-hidden="true">
  <li><FlipCard suit="D" up />{legend.sees}</li>
  <li><FlipCard suit="D" up={false} />{legend.secret}</li>
  <li><Pin steps={2} />{legend.lands}</li>
</ul>

<style>
  ul {
    --w: clamp(18px, 20cqh, 34px);
    display: flex;
    justify-content: center;
    gap: min(3cqw, 1.5em);
    font-size: clamp(12px, 4cqw, 0.875em);
    line-height: 1.1;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>

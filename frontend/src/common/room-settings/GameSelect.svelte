<script lang="ts">
  import { games } from "../../games";

  let { value, choose }: { value: string; choose(key: string): void } = $props();
</script>

<select class="field" {value} onchange={({ currentTarget }) => choose(currentTarget.value)}>
  {#each games as each (each.key)}<option value={each.key}>{each.words.name}</option>{/each}
</select>

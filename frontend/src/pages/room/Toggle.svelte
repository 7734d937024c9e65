<script lang="ts">
  import Art from "../../kit/Art.svelte";

  let { icon, label, checked = $bindable() }: { icon: string; label: string; checked: boolean } = $props();
</script>

<label class="row">
  <Art name="icon-{icon}" class="soft" />
  <span>{label}</span>
  <input type="checkbox" bind:checked />
</label>

<style>
  label {
    gap: var(--s3);
    min-height: var(--tap);
    cursor: pointer;
  }
  span {
    flex: 1;
  }
</style>

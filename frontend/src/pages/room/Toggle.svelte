<script lang="ts">
  import Art from "../../kit/Art.svelte";
  import Translatable from "../../kit/Translatable.svelte";

  let { icon, label, checked = $bindable() }: { icon: string; label: string; checked: boolean } = $props();
</script>

<label class="row">
  <Art name="icon-{icon}" class="soft" />
  <span><Translatable text={label} /></span>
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

<script lang="ts">
  import Art from "../table/Art.svelte";
</script>

<Art name="logo" class="gold" />

<script lang="ts">
  import Art from "../../../kit/Art.svelte";
</script>

<Art name="gem" width="100%" height="100%" />

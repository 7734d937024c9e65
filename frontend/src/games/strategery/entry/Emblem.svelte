<script lang="ts">
  import Side from "../pieces/Side.svelte";
</script>

<span><Side near /></span>

<style>
  span {
    --side: 80%;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }
</style>

<script lang="ts">
  import SideIcon from "../art/SideIcon.svelte";
</script>

<span><SideIcon near /></span>

<style>
  span {
    --side: 80%;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }
</style>

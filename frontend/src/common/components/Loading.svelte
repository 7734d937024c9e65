<script lang="ts">
  import words from "messages:app/common";
</script>

<p class="soft" role="status">{words.loading}</p>

<style>
  /* Most waits are too short to need a message. */
  p {
    padding: var(--s7) var(--s4);
    text-align: center;
    animation: wait 500ms step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>

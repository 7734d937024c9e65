<script lang="ts"></script>

<svg viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="1.5">
  <path d="M7 3h10v6a5 5 0 0 1-10 0z" fill="currentColor" />
  <path d="M7 5H3v2a4 4 0 0 0 4 4M17 5h4v2a4 4 0 0 1-4 4M12 14v4M9 18h6v3H9zM6 21h12" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.9em;
    height: 1.9em;
  }
</style>

<!-- Every way to hand on a room: its link, the share sheet, a QR code and its code. -->
<script lang="ts">
  import { groupCode } from "../codes";
  import ShareLink from "../parts/ShareLink.svelte";
  import { outsideAddress } from "../route.svelte";
  import { words } from "./words";

  let { code, message }: { code: string; message: string } = $props();
</script>

<ShareLink url={outsideAddress(`r/${code}`)} label={words.link} {message}>
  <small class="soft">{words.scanOrType}</small>
  <b class="code">{groupCode(code)}</b>
</ShareLink>

<style>
  .code {
    color: var(--gold-light);
    font-size: 1.0625rem;
    white-space: nowrap;
    user-select: all;
  }
</style>

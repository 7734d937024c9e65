<!-- Every way to hand on a room: its link, the share sheet, a QR code and its code. -->
<script lang="ts">
  import words from "messages:room/share";
  import { groupCode } from "../../common/room-code";
  import ShareLink from "../../common/components/ShareLink.svelte";
  import { publicAddress } from "../../common/links";

  let { code, message, sent }: { code: string; message: string; sent?: () => void } = $props();
</script>

<ShareLink url={publicAddress(`r/${code}`)} label={words.link} {message} {sent}>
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

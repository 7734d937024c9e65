<script lang="ts">
  import type { RoomInfo } from "../../api/wire";
  import ThatsMe from "../../common/identity/ThatsMe.svelte";
  import { SEATS } from "../../kit/seats";
  import { seatNames } from "./seat-names";

  let { room }: { room: RoomInfo } = $props();

  const players = $derived(
    SEATS.filter((seat) => room.seats[seat] && !room.seats[seat].bot).map((seat) => ({
      name: seatNames(room)[seat],
      claim: { room: room.code, seat },
    })),
  );
</script>

<ThatsMe {players} likely={players.length === 1 ? 0 : undefined} />

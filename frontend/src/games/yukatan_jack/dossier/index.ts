import type { GameDossier } from "../../../kit/contract";
import type { Jack } from "../types";
import Habits from "./Habits.svelte";
import { words } from "./words";

const dossier: GameDossier<Jack> = {
  Habits,
  addsTo: (event) => event.kind === "finished",
  describeObservation: words.observation,
};

export default dossier;

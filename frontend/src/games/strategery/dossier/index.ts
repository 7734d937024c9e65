import type { GameDossier } from "../../../kit/contract";
import type { Strategery } from "../types";
import Habits from "./Habits.svelte";

const dossier: GameDossier<Strategery> = {
  Habits,
  addsTo: (event) => event.kind === "revealed" || event.kind === "attacked",
};

export default dossier;

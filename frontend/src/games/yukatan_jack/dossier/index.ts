import words from "messages:yukatan_jack/dossier";
import type { GameDossier } from "../../../kit/contract";
import { listSpaces } from "../path/list-spaces";
import type { Jack } from "../types";
import type { Observation } from "../wire";
import Habits from "./Habits.svelte";

function describeObservation(observation: Observation): string {
  const { noticed } = words;
  switch (observation.code) {
    case "same_path":
      return noticed.samePath(observation);
    case "usual_spaces":
      return noticed.usualSpaces[observation.card](listSpaces(observation.spaces));
    case "bluffs":
      return noticed.bluffsByShowing[observation.shown];
    case "usual_route":
      return noticed.usualRoute({ ...observation, ...listSpaces(observation.spaces) });
  }
}

const dossier: GameDossier<Jack> = {
  Habits,
  addsTo: (event) => event.kind === "finished",
  describeObservation,
};

export default dossier;

// Holds every translation to the English messages, or only the languages that are named as arguments.
import { relative } from "node:path";
import { CATALOGUES, fileOf, LANGUAGES, read } from "./catalogues.js";
import { faults } from "./faults.js";

const named = process.argv.slice(2);
for (const language of named.length ? named : LANGUAGES) {
  for (const catalogue of Object.keys(CATALOGUES)) {
    for (const fault of faults(read(catalogue, "en"), read(catalogue, language), language)) {
      console.error(`${relative(".", fileOf(catalogue, language))}: ${fault}`);
      process.exitCode = 1;
    }
  }
}

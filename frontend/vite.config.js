import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { licences } from "./scripts/licences.js";

export default defineConfig({
  // Every address is relative to the <base> that the server writes, so any sub-path works.
  base: "./",
  plugins: [svelte(), licences()],
  build: { outDir: "../backend/facedown/web/page", emptyOutDir: true, assetsInlineLimit: 0 },
});

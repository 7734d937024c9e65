import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { licences } from "./scripts/licences.js";

export default defineConfig({
  // Every address is relative to the <base> that the server writes, so any sub-path works.
  base: "./",
  plugins: [svelte(), licences()],
  build: { outDir: "../backend/facedown/web/page", emptyOutDir: true, assetsInlineLimit: 0 },
  // Svelte's runes are reactive only in its build for browsers.
  resolve: process.env.VITEST ? { conditions: ["browser"] } : undefined,
  test: { environment: "happy-dom", setupFiles: "tests/setup.ts", isolate: false, maxWorkers: 1 },
});

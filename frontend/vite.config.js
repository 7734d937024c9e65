import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { licences } from "./scripts/licences.js";

export default defineConfig({
  // Every address is relative to the <base> that the server writes, so any sub-path works.
  base: "./",
  plugins: [svelte(), licences()],
  build: {
    outDir: "../backend/facedown/web/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: "index.html", notifier: "src/notifier/main.ts" },
      // A service worker keeps its address, whose folder is its scope.
      output: {
        entryFileNames: ({ name }) => (name === "notifier" ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
  // Svelte's runes are reactive only in its build for browsers.
  resolve: process.env.VITEST ? { conditions: ["browser"] } : undefined,
  test: { environment: "happy-dom", setupFiles: "tests/setup.ts", maxWorkers: 1 },
});

import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  // Every address is relative to the <base> that the server writes, so any sub-path works.
  base: "./",
  plugins: [svelte()],
  build: { outDir: "../backend/facedown/web/page", emptyOutDir: true, assetsInlineLimit: 0 },
});

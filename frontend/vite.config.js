import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { groups } from "./scripts/chunks.js";
import { compileHints } from "./scripts/compile-hints.js";
import { fonts } from "./scripts/fonts.js";
import { licences } from "./scripts/licences.js";
import { markLiveText } from "./scripts/live-text.js";
import { messages } from "./scripts/messages/plugin.js";
import { preloads } from "./scripts/preloads.js";

// The pages that App.svelte imports lazily.
const ROUTES = {
  "": "/HomePage.svelte",
  m: "/ReplayPage.svelte",
  c: "/ClubPage.svelte",
  learn: "/LessonPage.svelte",
};

const page = {
  emptyOutDir: true,
  assetsInlineLimit: 0,
  reportCompressedSize: false,
  modulePreload: {
    polyfill: false,
    // The main script runs already, and Firefox reports an error if it is preloaded again.
    resolveDependencies: (_file, files) => files.filter((file) => !/\/index-[^/]+\.js$/.test(file)),
  },
  rolldownOptions: {
    output: {
      entryFileNames: "assets/en/[name]-[hash].js",
      chunkFileNames: "assets/en/[name]-[hash].js",
      codeSplitting: { groups },
    },
  },
};

// The service worker is one file with no imports. It keeps its address, whose folder is its scope.
const notifier = {
  emptyOutDir: false,
  copyPublicDir: false,
  rolldownOptions: { input: "src/notifier/main.ts", output: { entryFileNames: "notifier.js" } },
};

export default defineConfig(({ mode }) => ({
  // Every address is relative to the <base> that the server writes, so any sub-path works.
  base: "./",
  plugins: [
    svelte({ preprocess: markLiveText, compilerOptions: { discloseVersion: false } }),
    fonts(),
    preloads(ROUTES),
    compileHints(),
    messages({ withPseudo: mode === "pseudo" }),
    licences(),
  ],
  build: {
    outDir: "../backend/facedown/web/page",
    // The oldest browsers that are supported. src/kit/styles/unsupported.css turns older ones away.
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
  },
  environments: { client: { build: page }, notifier: { consumer: "client", build: notifier } },
  builder: {
    async buildApp({ build, environments }) {
      await build(environments.client);
      await build(environments.notifier);
    },
  },
  // Svelte's runes are reactive only in its build for browsers.
  resolve: process.env.VITEST ? { conditions: ["browser"] } : undefined,
  test: { environment: "happy-dom", setupFiles: "tests/setup.ts", maxWorkers: 1, testTimeout: 60_000 },
}));

// Has Chromium compile each script as it arrives, off the main thread, and not while a press waits.
// The hint must open the file, and Vite writes code of its own above a banner.
export const compileHints = () => ({
  name: "compile-hints",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
});

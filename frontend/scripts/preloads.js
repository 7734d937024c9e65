// Lists in index.html the files that each route will import, so that they are fetched beside the main script.
// Each list is a comment, which the server turns into tags for the route that was asked for, or drops.

function withImports(chunk, bundle, found = new Set()) {
  if (chunk.isEntry || found.has(chunk)) return found;
  found.add(chunk);
  for (const file of chunk.imports) withImports(bundle[file], bundle, found);
  return found;
}

const tags = (chunk) => [
  `<link rel="modulepreload" crossorigin href="./${chunk.fileName}">`,
  ...[...chunk.viteMetadata.importedCss].map(
    (file) => `<link rel="preload" as="style" crossorigin href="./${file}">`,
  ),
];

/** `pages` gives each route's module, by the first part of its path. */
export const preloads = (pages) => ({
  name: "preloads",
  apply: "build",
  transformIndexHtml(html, { bundle }) {
    const lists = Object.entries(pages).map(([route, page]) => {
      const chunk = Object.values(bundle).find((file) => file.moduleIds?.some((id) => id.endsWith(page)));
      if (!chunk) throw new Error(`The page has no ${page} to preload.`);
      return `<!--preload /${route} ${[...withImports(chunk, bundle)].flatMap(tags).join("")}-->`;
    });
    return html.replace("</head>", `${lists.join("")}</head>`);
  },
});

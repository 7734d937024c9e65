// Which modules travel together. Left alone, the bundler makes a tiny file of all that any two parts share,
// and each file costs a request and compresses worse. A group takes the modules that it names and all that
// they import, except what a group above it has taken.

const anyOf = (...patterns) => new RegExp(patterns.join("|"));

export const groups = [
  {
    // The invitation, and what every page needs.
    name: "index",
    test: anyOf("/frontend/index.html$", "/node_modules/svelte/"),
  },
  // All that a player needs while the link is down belongs here or in the game.
  { name: "table", test: anyOf("/ConnectedRoom.svelte$", "/src/kit/[^/]+$", "/common/links.ts$") },
  { name: "home", test: /\/HomePage\.svelte$/ },
  { name: (id) => /\/games\/(\w+)\/ui\.ts$/.exec(id)?.[1], debugName: "games" },
  { name: "share", test: /\/(ShareRoom|TransferLink|RecoveryLink)\.svelte$/ },
];

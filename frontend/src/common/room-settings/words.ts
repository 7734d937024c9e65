// The words of the fields that set a room up.
export const words = {
  pace: "Pace",
  paceMeaning: {
    live: "In one sitting. If a player leaves, the other may claim the win.",
    slow: "Over days. Being away is fine.",
  },
  clock: "Clock",
  customClock: "Another clock…",
  timeEach: "Time each",
  timeEachUnit: "Unit of the time each",
  increment: "Added a move",
  incrementUnit: "Unit of the time added",
  units: { 1: "seconds", 60: "minutes", 3600: "hours", 86400: "days" },
};

export const words = { play: "Start a match" };

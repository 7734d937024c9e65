// The marks printed on a piece. They only remind a player: the prompt says what is legal.
export type Movement = "step" | "slide" | "jump";
export type Power = "strike" | "slay";

const MOVEMENTS: Record<string, Movement> = { Q: "slide", J: "jump" };
const POWERS: Record<string, Power> = { A: "strike", J: "strike", 2: "slay" };

export const movement = (card: string): Movement => MOVEMENTS[card.charAt(0)] ?? "step";
export const power = (card: string): Power | undefined => POWERS[card.charAt(0)];
export const isThree = (card: string): boolean => card.startsWith("3");

// The marks printed on a piece. They only remind a player: the prompt says what is legal.
export type Gait = "step" | "slide" | "jump";
export type Power = "strike" | "slay";

const GAITS: Record<string, Gait> = { Q: "slide", J: "jump" };
const POWERS: Record<string, Power> = { A: "strike", J: "strike", 2: "slay" };

export const gait = (card: string): Gait => GAITS[card.charAt(0)] ?? "step";
export const power = (card: string): Power | undefined => POWERS[card.charAt(0)];
export const isThree = (card: string): boolean => card.startsWith("3");

// Where the path's spaces lie in a box, in pixels: in one row, or snaking in rows of four.

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  snake: boolean;
  width: number;
  /** There is room for large marks, clear of the cards. */
  roomy: boolean;
  /** A card's size. */
  card: { width: number; height: number };
  /** The middle of each space's card. Space 0 is the entrance. */
  centres: Point[];
  /** Where Jack's feet go on each space, and how tall he is. */
  feet: Point[];
  pawnHeight: number;
  /** In a row, the top of the ledge that he walks on. */
  ledge: number;
}

const SHAPE = 1.511;
const SPACES = Array.from({ length: 13 }, (_, space) => space);

export const layOut = (width: number, height: number, snake: boolean): Layout =>
  snake ? inSnake(width, height) : inRow(width, height);

function inRow(width: number, height: number): Layout {
  const roomy = height > 250;
  const pitch = Math.min((width - 16) / 12.6, (height * (roomy ? 0.39 : 0.5)) / SHAPE / 0.9);
  const card = { width: pitch * 0.9, height: pitch * 0.9 * SHAPE };
  const left = (width - pitch * 12.6) / 2;
  const y = height - (roomy ? 22 + Math.max(26, pitch * 0.28) : 22) - card.height / 2;
  const ledge = y - card.height / 2 - (roomy ? 28 : 14);
  const pawnHeight = Math.min(pitch * 1.9, ledge + 4);
  const centres = SPACES.map((space) => ({ x: left + pitch * (space ? space + 0.1 : 0.3), y }));
  const feet = centres.map(({ x }) => ({
    x: Math.min(Math.max(x, pawnHeight * 0.24), width - pawnHeight * 0.41),
    y: ledge + (roomy ? 11 : 6),
  }));
  return { snake: false, roomy, width, card, centres, feet, pawnHeight, ledge };
}

function inSnake(width: number, height: number): Layout {
  const rowPitch = (height - 30) / 3;
  const gap = Math.min(rowPitch * 0.18, 34);
  const cardWidth = Math.max(30, Math.min((rowPitch - gap) / SHAPE, (width - 56) / 4 - 14));
  const card = { width: cardWidth, height: cardWidth * SHAPE };
  const pitch = Math.min((width - 52) / 4, cardWidth * 1.75);
  const centres = SPACES.map((space) => {
    const row = Math.floor(Math.max(space - 1, 0) / 4);
    const along = space - 1 - row * 4;
    const column = row === 1 ? 3 - along : along;
    return { x: width / 2 + 4 + (column - 1.5) * pitch, y: 18 + gap * 0.15 + (row + 0.5) * rowPitch };
  });
  const pawnHeight = card.height * 0.8;
  const feet = centres.map(({ x, y }, space) => ({
    x: space ? x - cardWidth * 0.5 : Math.max(pawnHeight * 0.22, x + pitch - cardWidth * 1.2),
    y: y + card.height / 2 + 5,
  }));
  return { snake: true, roomy: cardWidth > 90, width, card, centres, feet, pawnHeight, ledge: 0 };
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The space that a key leads to from `space`, as the eye sees it; undefined if the key is not for moving. */
export function neighbour({ centres }: Layout, space: number, key: string): number | undefined {
  const way = ARROWS[key];
  if (!way) return { Home: 1, End: 12 }[key];
  const from = centres[space];
  const ahead = (to: Point) => (to.x - from.x) * way.x + (to.y - from.y) * way.y;
  const aside = (to: Point) => Math.abs((to.x - from.x) * way.y + (to.y - from.y) * way.x);
  const inLine = SPACES.slice(1).filter((other) => ahead(centres[other]) > 1 && aside(centres[other]) < 1);
  return inLine.sort((a, b) => ahead(centres[a]) - ahead(centres[b]))[0] ?? space;
}

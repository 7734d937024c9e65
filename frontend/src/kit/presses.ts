// Which press is being handled, and whether it can have been meant for what is now on show.
// Only a press that began too early, or that repeats one, is doubted: a fresh press is never kept waiting.

/** Presses of one key, or on one spot, this close together are a double press. */
export const DOUBLE_PRESS_MS = 400;
/** What has been on show for this long has been seen, even by someone who keeps on pressing. */
const SEEN_MS = 800;
/** How far apart the two presses of a double press may land, in pixels. */
const SAME_SPOT = { touch: 24, mouse: 6 };

interface Press {
  /** Presses are counted rather than timed, since browsers blur their clocks. */
  number: number;
  /** The number of the first press of its series: its own, unless it repeats the one before. */
  first: number;
  key?: string;
  spot?: { x: number; y: number };
  target?: EventTarget | null;
  /** The time stamp of its latest event. */
  at: number;
  clicked: boolean;
}

/** The point at which something came on show. */
export interface Moment {
  presses: number;
  time: number;
}

let count = 0;
let current: Press = { number: 0, first: 0, at: -Infinity, clicked: true };
let previous = current;
/** The presses that are held down, by key or by pointer. */
const held = new Map<string | number, Press>();

export const now = (): Moment => ({ presses: count, time: performance.now() });

/** Whether the press being handled was made by someone who had time to see what came at that moment. */
export function pressFollows(shown: Moment): boolean {
  const second = current.number === current.first + 1;
  // The first press closed something, such as a dialog, and the second fell on what lay under it.
  if (second && isGone(previous.target)) return false;
  if (current.first > shown.presses) return true;
  if (second || current.number <= shown.presses) return false;
  return performance.now() - shown.time > SEEN_MS;
}

/** Whether a click or tap could still turn out to be the second half of a double one. */
export const secondPressDue = (): boolean =>
  !!current.spot && performance.now() - current.at < DOUBLE_PRESS_MS;

/** Whether a press in the middle of this element would be on the same spot as the last. */
export function secondPressHits(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return isSameSpot(x + width / 2, y + height / 2, SAME_SPOT.touch);
}

const isSameSpot = (x: number, y: number, reach: number) =>
  !!current.spot && Math.hypot(x - current.spot.x, y - current.spot.y) <= reach;

const isGone = (target: Press["target"]) => target instanceof Element && !target.getClientRects().length;

function begin(event: Event, alike: boolean, where: Pick<Press, "key" | "spot">): Press {
  const repeats = alike && event.timeStamp - current.at < DOUBLE_PRESS_MS;
  const number = ++count;
  previous = current;
  current = {
    number,
    first: repeats ? previous.first : number,
    target: event.target,
    at: event.timeStamp,
    clicked: false,
    ...where,
  };
  return current;
}

function resume(event: Event, id: string | number) {
  const press = held.get(id);
  if (press) current = Object.assign(press, { at: event.timeStamp, clicked: false });
}

function release(event: Event, id: string | number) {
  resume(event, id);
  held.delete(id);
}

function pointerDown(event: PointerEvent) {
  const { clientX: x, clientY: y } = event;
  const reach = event.pointerType === "mouse" ? SAME_SPOT.mouse : SAME_SPOT.touch;
  held.set(event.pointerId, begin(event, isSameSpot(x, y, reach), { spot: { x, y } }));
}

function keyDown(event: KeyboardEvent) {
  const { key } = event;
  if (event.repeat && held.has(key)) resume(event, key);
  else held.set(key, begin(event, key === current.key, { key }));
}

function click(event: MouseEvent) {
  // A screen reader, or a script, clicks without pressing anything.
  if (current.clicked || event.timeStamp - current.at > DOUBLE_PRESS_MS) begin(event, false, {});
  // The system's own count follows the player's setting for a double click, which may be slower than ours.
  else if (event.detail > 1 && previous.spot) current.first = previous.first;
  current.clicked = true;
}

const capture = { capture: true };
addEventListener("pointerdown", pointerDown, capture);
addEventListener("pointerup", (event) => release(event, event.pointerId), capture);
addEventListener("pointercancel", (event) => held.delete(event.pointerId), capture);
addEventListener("keydown", keyDown, capture);
addEventListener("keyup", (event) => release(event, event.key), capture);
addEventListener("click", click, capture);

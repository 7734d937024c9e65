// Tracks key and pointer presses, to tell whether one can have been meant for the control that it reached.
// A press is refused only if it began before the control appeared, or repeats a press that did.

/** Presses of one key, or on one spot, this close together are a double press. */
export const DOUBLE_PRESS_MS = 400;
/** The same for a press after which the player is meant to look first. */
const SLOW_DOUBLE_PRESS_MS = 1200;
/** After this long, a control accepts a third or later repeat, so that steady pressing gets through. */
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
  /** Until this long after it, a like press repeats it. */
  repeatMs: number;
}

/** When a control appeared: the count of presses so far, and the time. */
export interface Moment {
  presses: number;
  time: number;
}

let count = 0;
let current: Press = { number: 0, first: 0, at: -Infinity, clicked: true, repeatMs: 0 };
let previous = current;
/** The presses that are held down, by key or by pointer. */
const held = new Map<string | number, Press>();

export const now = (): Moment => ({ presses: count, time: performance.now() });

/** Whether the press being handled was made by someone who had time to see what appeared at `shown`. */
export const pressFollows = (shown: Moment): boolean => follows(current, previous, shown);

/** For a press that brings up something to study: even a slow second press then counts as a repeat. */
export function expectSlowRepeat(): void {
  current.repeatMs = SLOW_DOUBLE_PRESS_MS;
}

/** The spot of the last click or tap, if repeating it there would not follow `shown`, and for how long. */
export function refusedRepeat(shown: Moment): { x: number; y: number; ms: number } | undefined {
  const ms = current.at + current.repeatMs - performance.now();
  if (!current.spot || ms <= 0 || follows({ ...current, number: count + 1 }, current, shown)) return;
  return { ...current.spot, ms };
}

function follows(press: Press, before: Press, shown: Moment): boolean {
  const second = press.number === press.first + 1;
  // The first press closed something, such as a dialog, and the second fell on what lay under it.
  if (second && isGone(before.target)) return false;
  if (press.first > shown.presses) return true;
  if (second || press.number <= shown.presses) return false;
  return performance.now() - shown.time > SEEN_MS;
}

const isSameSpot = (x: number, y: number, reach: number) =>
  !!current.spot && Math.hypot(x - current.spot.x, y - current.spot.y) <= reach;

const isGone = (target: Press["target"]) => target instanceof Element && !target.getClientRects().length;

function begin(event: Event, alike: boolean, where: Pick<Press, "key" | "spot">): Press {
  const repeats = alike && event.timeStamp - current.at < current.repeatMs;
  const number = ++count;
  previous = current;
  current = {
    number,
    first: repeats ? previous.first : number,
    target: event.target,
    at: event.timeStamp,
    clicked: false,
    repeatMs: DOUBLE_PRESS_MS,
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

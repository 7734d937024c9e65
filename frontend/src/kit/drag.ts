import type { Attachment } from "svelte/attachments";

export interface Drag {
  /** The pointer, in the viewport. */
  x: number;
  y: number;
  /** How far it has moved since the press. */
  dx: number;
  dy: number;
  /** The topmost match under the pointer, apart from what is being dragged. */
  over(selector: string): HTMLElement | null;
}

export interface DragHandlers {
  /** The press has become a drag. Return false to refuse it. */
  start?(drag: Drag): boolean | void;
  move?(drag: Drag): void;
  drop?(drag: Drag): void;
  /** The browser took the pointer away, or Escape was pressed. */
  cancel?(): void;
  /** A finger that sets off up or down scrolls the page instead. */
  scrolls?: boolean;
}

/** A press that moves fewer pixels than this is a tap. A finger rolls as it presses. */
const SLACK = { touch: 16, mouse: 10 };

/** Tells a drag from a tap, which is a click, and from a scroll: `{@attach drag({ move, drop })}`. It moves nothing. */
export function drag(handlers: DragHandlers): Attachment<HTMLElement | SVGElement> {
  return (element) => {
    let gesture: AbortController | undefined;
    let isDragging = () => false;

    function press(down: PointerEvent) {
      if (down.button !== 0 || !down.isPrimary) return;
      gesture?.abort();
      gesture = new AbortController();
      isDragging = follow(element, down, handlers, gesture);
    }

    /** Or Chrome takes a quick drag for a fling, though nothing scrolls, and spends the next tap on stopping it. */
    function preventFling(event: Event) {
      if (isDragging() && event.cancelable) event.preventDefault();
    }

    element.style.touchAction = handlers.scrolls ? "pan-y pinch-zoom" : "none";
    element.addEventListener("pointerdown", press as EventListener);
    element.addEventListener("touchmove", preventFling, { passive: false });
    return () => {
      element.removeEventListener("pointerdown", press as EventListener);
      element.removeEventListener("touchmove", preventFling);
      element.style.touchAction = "";
      gesture?.abort();
    };
  };
}

/** For what can't be dragged, so that a tap on it may wander as far as on what can. */
export const tap = drag({ start: () => false });

/** Returns a way to ask whether the press is now a drag. */
function follow(element: Element, down: PointerEvent, handlers: DragHandlers, gesture: AbortController) {
  const slack = down.pointerType === "mouse" ? SLACK.mouse : SLACK.touch;
  let dragging = false;
  let wandered = false;

  const measure = ({ clientX: x, clientY: y }: PointerEvent): Drag => ({
    x,
    y,
    dx: x - down.clientX,
    dy: y - down.clientY,
    over: (selector) =>
      document
        .elementsFromPoint(x, y)
        .filter((found) => !element.contains(found))
        .map((found) => found.closest<HTMLElement>(selector))
        .find((found) => found !== null) ?? null,
  });

  function move(event: PointerEvent) {
    if (event.pointerId !== down.pointerId) return;
    const now = measure(event);
    if (!dragging) {
      wandered ||= now.dx !== 0 || now.dy !== 0;
      if (Math.hypot(now.dx, now.dy) < slack) return;
      if (handlers.start?.(now) === false) return gesture.abort();
      dragging = true;
    }
    handlers.move?.(now);
  }

  function release(event: PointerEvent) {
    if (event.pointerId !== down.pointerId) return;
    gesture.abort();
    if (dragging) {
      swallowClick();
      handlers.drop?.(measure(event));
    } else if (wandered && down.pointerType === "touch") clickForTouch(element);
  }

  function cancel() {
    gesture.abort();
    if (dragging) handlers.cancel?.();
  }

  const { signal } = gesture;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", cancel, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && cancel(), { signal });
  return () => dragging && !signal.aborted;
}

/** Browsers differ in how far a finger may move and still click, so this click replaces theirs. */
function clickForTouch(element: Element) {
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), {
    once: true,
    signal: AbortSignal.timeout(100),
  });
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
}

/** A mouse's release is followed by a click, which must not count as a tap. A finger's is not. */
function swallowClick() {
  const waiting = new AbortController();
  const options = { capture: true, once: true, signal: waiting.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  setTimeout(() => waiting.abort());
  // On a busy device, the next press may come before the timer.
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => waiting.abort(), options);
}

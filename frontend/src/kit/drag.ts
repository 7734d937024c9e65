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
}

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 6;

/** Pointer dragging that leaves taps and keys alone: `{@attach drag({ move, drop })}`. It moves nothing itself. */
export function drag(handlers: DragHandlers): Attachment<HTMLElement | SVGElement> {
  return (element) => {
    let gesture: AbortController | undefined;

    function press(down: PointerEvent) {
      if (down.button !== 0 || !down.isPrimary) return;
      gesture?.abort();
      gesture = new AbortController();
      follow(element, down, handlers, gesture);
    }

    element.style.touchAction = "none";
    element.addEventListener("pointerdown", press as EventListener);
    return () => {
      element.removeEventListener("pointerdown", press as EventListener);
      gesture?.abort();
    };
  };
}

function follow(element: Element, down: PointerEvent, handlers: DragHandlers, gesture: AbortController) {
  let dragging = false;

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
      if (Math.hypot(now.dx, now.dy) < SLACK) return;
      if (handlers.start?.(now) === false) return gesture.abort();
      dragging = true;
    }
    handlers.move?.(now);
  }

  function release(event: PointerEvent) {
    if (event.pointerId !== down.pointerId) return;
    gesture.abort();
    if (!dragging) return;
    swallowClick();
    handlers.drop?.(measure(event));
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
}

/** A mouse's release is followed by a click, which must not count as a tap. */
function swallowClick() {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

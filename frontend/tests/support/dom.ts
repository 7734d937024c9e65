import { type Component, flushSync, mount, tick, unmount } from "svelte";
import { onTestFinished } from "vitest";

/** Mounts a component in the document until the test ends, or until `close`. */
export function show<Props extends object, Exports extends object>(
  component: Component<Props, Exports>,
  props: Props,
) {
  // Ends any key press of an earlier test, which the next click would otherwise count as part of.
  document.body.click();
  const target = document.body.appendChild(document.createElement("div"));
  const instance = mount(component, { target, props });
  flushSync();
  async function close() {
    if (!target.isConnected) return;
    await tick();
    await unmount(instance);
    target.remove();
  }
  onTestFinished(close);
  return { instance, close };
}

export const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

export function one(selector: string): HTMLElement {
  const [found] = all(selector);
  if (!found) throw new Error(`Nothing matches ${selector}`);
  return found;
}

export const text = (selector = "body") => one(selector).textContent.replace(/\s+/g, " ").trim();

export function button(name: string): HTMLElement {
  const found = all("button").find((each) => each.textContent.trim() === name);
  if (!found) throw new Error(`No button says ${name}`);
  return found;
}

export function click(...elements: HTMLElement[]): void {
  for (const element of elements) flushSync(() => element.click());
}

export function press(key: string, target: EventTarget = document.body): void {
  for (const type of ["keydown", "keyup"])
    flushSync(() => target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true })));
}

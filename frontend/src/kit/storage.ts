// Where storage is refused or full, values last as long as the page does.
const unsaved = new Map<string, unknown>();

// Two servers under different paths of one host share a localStorage, but not their players.
const prefix = `facedown:${new URL(document.baseURI).pathname}:`;

export function readStored<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    const text = localStorage.getItem(prefix + key);
    return text === null ? fallback : JSON.parse(text);
  } catch {
    return fallback;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Storage is refused, so it holds nothing.
  }
}

/** The keys that begin with `start`. */
export function storedKeys(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
  } catch {
    // Storage is refused, so it holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Whether every value would outlive a reload. */
export const allStored = (): boolean => unsaved.size === 0;

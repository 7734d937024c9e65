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

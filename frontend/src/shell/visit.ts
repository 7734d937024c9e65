// Notes on this tab's visit to this address. They outlive a reload, and no other tab sees them.
interface Notes {
  watching?: boolean;
  reloadedFor?: string;
}

export const noted = (): Notes => history.state ?? {};

export const note = (notes: Notes): void => history.replaceState({ ...noted(), ...notes }, "");

const ownBuild = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;

/** Reloads a tab that is older than its server. Only once, lest a cache on the way make it a loop. */
export function catchUpWith(build: string): void {
  if (build === ownBuild || build === noted().reloadedFor) return;
  note({ reloadedFor: build });
  location.reload();
}

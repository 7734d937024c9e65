import type { MyClub } from "../api/wire";

export type News =
  | { kind: "round"; club: MyClub; room: string; round: number }
  | { kind: "decided"; club: MyClub; room: string }
  | { kind: "accepted"; club: MyClub; room: string; name: string }
  | { kind: "declined"; club: MyClub; name: string };

/** What has happened to a member between two lists of their clubs. */
export function newsBetween(before: MyClub[], after: MyClub[], me: string): News[] {
  return after.flatMap((club) => {
    const old = before.find(({ id }) => id === club.id);
    if (!old) return [];
    const without = (some: MyClub, others: MyClub) =>
      some.pairings.filter(({ room }) => !others.pairings.some((other) => other.room === room));
    const news: News[] = [
      ...without(old, club).map(({ room }) => ({ kind: "decided", club, room }) as const),
      ...without(club, old).map(({ room, round }) => ({ kind: "round", club, room, round }) as const),
    ];
    for (const { id, challenger, opponent, status, room } of club.challenges) {
      // A challenge may be made and answered between two lists, so it need not be in the old one.
      if (challenger !== me || old.challenges.some((each) => each.id === id && each.status === status))
        continue;
      const name = club.names[opponent ?? ""] ?? "";
      if (status === "accepted" && room) news.push({ kind: "accepted", club, room, name });
      if (status === "declined") news.push({ kind: "declined", club, name });
    }
    return news;
  });
}

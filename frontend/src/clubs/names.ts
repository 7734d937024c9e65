import words from "messages:app/common";
import type { Name } from "../api/wire";
import { occupantName } from "../common/names";

/** A member's name. The server numbers namesakes, so that the number is the same everywhere. */
export function memberName(member: Name): string {
  const name = occupantName(member);
  return member.number ? words.numbered({ name, number: member.number }) : name;
}

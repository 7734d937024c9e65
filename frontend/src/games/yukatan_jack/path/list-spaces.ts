import { list } from "../../../kit/format";

/** Some spaces as the values of a message: "2, 6 and 11", and how many they are. */
export const listSpaces = (spaces: number[]) => ({
  spaces: list(spaces.map(String)),
  spaceCount: spaces.length,
});

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

const withBranches = (nodes) =>
  nodes.flatMap((node) => [
    node,
    ...Object.values(node.options ?? {}).flatMap((branch) =>
      // A # prints the value of its plural.
      withBranches(branch.value).map((each) =>
        each.type === TYPE.pound && node.type === TYPE.plural
          ? { type: TYPE.number, value: node.value }
          : each,
      ),
    ),
  ]);

/** Each use that a message makes of a value, as a node of its syntax tree. */
export const placeholders = (message) =>
  withBranches(parse(message)).filter((node) => node.type !== TYPE.literal);

export const takesNumber = (node) => node.type === TYPE.number || node.type === TYPE.plural;

export const isPrinted = (node) => !node.options;

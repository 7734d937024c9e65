import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { markLiveText, survey } from "../../scripts/live-text.js";

const SCRIPT = `<script>import words from "messages:room/table";</script>`;
const marked = (markup) => markLiveText.markup({ content: SCRIPT + markup }).code.slice(SCRIPT.length);

test.each([
  "<p>{name}</p>",
  "<p>{words.watchers({ count })}</p>",
  "<p>{words.presence[presence]}</p>",
  "<p>{#if mine}{words.yourTurn}{/if}</p>",
  "<p>{words.yourTurn} <b>{name}</b></p>",
])("a translator is kept from %s", (markup) => {
  expect(marked(markup)).toBe(markup.replace("<p", '<p translate="no"'));
});

test.each([
  "<p><Art />{words.clock.running} <b>{words.hint}</b></p>",
  "<div>{#if mine}<p>{words.yourTurn}</p>{/if}</div>",
  '<ul translate="yes">{#each rules as rule}<li>{rule}</li>{/each}</ul>',
])("a translator may have %s", (markup) => {
  expect(marked(markup)).toBe(markup);
});

test("only the element that holds the live text is marked", () => {
  expect(marked("<div><p>{a}</p><p>{words.hint}</p>{#each all as b}<i>{b}</i>{/each}</div>")).toBe(
    '<div><p translate="no">{a}</p><p>{words.hint}</p>{#each all as b}<i translate="no">{b}</i>{/each}</div>',
  );
});

test("all text in every component has an element of its own, which can be marked", () => {
  const looseIn = (source) => survey(source).loose.map(({ start, end }) => source.slice(start, end));
  expect(looseIn("<p><Button>{count}</Button></p>{#snippet name()}{first}{/snippet}")).toHaveLength(2);

  const files = globSync("src/**/*.svelte");
  expect(files).not.toEqual([]);
  const loose = files.flatMap((file) =>
    looseIn(readFileSync(file, "utf8")).map((text) => `${file}: ${text}`),
  );
  expect(loose).toEqual([]);
}, 30_000);

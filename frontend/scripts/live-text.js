// A browser's translator puts its own elements in place of text nodes, so Svelte's changes to those nodes
// are never seen. This gives translate="no" to each element whose text may change, and leaves the rest.
import { parse } from "svelte/compiler";

const BRANCHES = ["fragment", "consequent", "alternate", "body", "fallback", "pending", "then", "catch"];

const childrenOf = (node) => BRANCHES.flatMap((branch) => node[branch]?.nodes ?? []);
const isElement = (node) => node.type === "RegularElement" || node.type === "SvelteElement";
const isBlock = (node) => node.type.endsWith("Block") && node.type !== "SnippetBlock";
const isText = (node) =>
  node.type === "ExpressionTag" || node.type === "HtmlTag" || (node.type === "Text" && !!node.data.trim());

/** The text that will stand directly in an element with these children. */
const textIn = (nodes) =>
  nodes.flatMap((node) => (isBlock(node) ? textIn(childrenOf(node)) : node)).filter(isText);

/** `live` has the elements to mark, and `loose` the text that has no element of its own to mark. */
export function survey(source) {
  const { instance, fragment } = parse(source, { modern: true });
  const sections = (instance?.content.body ?? [])
    .filter((statement) => statement.source?.value.startsWith("messages:"))
    .flatMap((statement) => statement.specifiers.map(({ local }) => local.name));

  const isMessage = ({ type, computed, object, name }) =>
    type === "MemberExpression" ? !computed && isMessage(object) : sections.includes(name);
  const isStill = (node) =>
    node.type === "ExpressionTag"
      ? isMessage(node.expression)
      : !isBlock(node) && !node.type.endsWith("Tag") && childrenOf(node).every(isStill);

  const [live, loose] = [[], textIn(fragment.nodes)];
  function visit(node) {
    if (node.type === "SvelteHead" || node.attributes?.some(({ name }) => name === "translate")) return;
    const children = childrenOf(node);
    const text = isBlock(node) ? [] : textIn(children);
    if (!isElement(node)) loose.push(...text);
    else if (text.length && !isStill(node)) return void live.push(node);
    children.forEach(visit);
  }
  fragment.nodes.forEach(visit);
  return { live, loose };
}

/** A Svelte preprocessor. It leaves alone all within an element that has a `translate` of its own. */
export const markLiveText = {
  name: "live-text",
  markup: ({ content }) => ({
    code: survey(content).live.reduceRight((code, { start, name }) => {
      const end = start + `<${name}`.length;
      return `${code.slice(0, end)} translate="no"${code.slice(end)}`;
    }, content),
  }),
};

/** A message's inline marks as elements. `bpe_site/prose.py` reads the same marks. */

import type { ComponentChild, ComponentChildren } from "preact";
import { page } from "../page/context";
import { fill, lookUp, pattern } from "./text";

type Nodes = Record<string, ComponentChildren>;

const MARK = /\*\*(.+?)\*\*|\*(\S.*?)\*|`(.+?)`|\[([^\]]+)\]\(([^)\s]+)\)|\{(\w+)\}/gs;
const ABSOLUTE = /^(https?:\/\/|#|\.)/;

/** Values are put in after the marks are read, so a user's text is never taken for a mark. */
function read(text: string, values: Nodes): ComponentChild[] {
  const nodes: ComponentChild[] = [];
  let position = 0;
  for (const found of text.matchAll(MARK)) {
    nodes.push(text.slice(position, found.index), element(found, values));
    position = found.index + found[0].length;
  }
  return joined([...nodes, text.slice(position)]);
}

/** Each string would be a text node of its own, to be laid out and painted apart. */
function joined(nodes: ComponentChild[]): ComponentChild[] {
  const fewer: ComponentChild[] = [];
  for (const node of nodes) {
    if (typeof node === "string" && typeof fewer.at(-1) === "string")
      fewer.push(fewer.pop() + node);
    else if (node !== "") fewer.push(node);
  }
  return fewer;
}

function element(found: RegExpMatchArray, values: Nodes): ComponentChildren {
  const [, bold, italic, code, label, target, name] = found;
  if (bold) return <strong>{read(bold, values)}</strong>;
  if (italic) return <em>{read(italic, values)}</em>;
  if (code) return <code>{fill(code, values)}</code>;
  if (!label) return lookUp(values, name);
  const address = fill(target, values);
  return <a href={ABSOLUTE.test(address) ? address : page.home + address}>{read(label, values)}</a>;
}

/** A message with **bold**, *italic*, `code` and [links](compare/). A value may be an element. */
export function T({ k, values = {} }: { k: string; values?: Nodes }) {
  return <>{read(pattern(k, values.count), values)}</>;
}

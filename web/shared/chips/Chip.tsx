import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { directionOf, visible } from "./lettering";
import { SelectionContext } from "./selection";
import { hex, hueOf, keyOf, once, partsOf, type Token } from "./token";

/** How a token that this very step has made is seen to fuse. */
export interface Fusion {
  /** How far along it its two halves met, from 0 to 1. */
  seam: number;
  ms: number;
}

interface Props {
  token: Token;
  showId?: boolean;
  /** Further classes: `lit`, or `fresh` for a token that this very step has made, and `fusing` to show it. */
  class?: string;
  fusion?: Fusion;
  /** Not to be selected, as inside a button. */
  inert?: boolean;
}

const faceOf = once((token: Token) => ({
  hue: hueOf(token),
  key: keyOf(token),
  direction: directionOf(token.text) === "rtl" ? ("rtl" as const) : undefined,
  parts: partsOf(token).map((part) => (typeof part === "string" ? visible(part) : part)),
}));

/** One token. */
export function Chip({ token, showId, class: extra, fusion, inert }: Props): JSX.Element {
  const context = useContext(SelectionContext);
  const selection = inert ? null : context;
  const face = faceOf(token);
  const kind = token.unknown ? "unknown" : token.base ? "base" : "merged";
  const isSelected = selection?.selected && faceOf(selection.selected).key === face.key;
  const classes = ["chip", kind, extra, selection && "selectable", isSelected && "selected"];
  const timing = fusion && { "--seam": `${fusion.seam * 100}%`, "--merge-time": `${fusion.ms}ms` };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the row around it takes the keys
    // biome-ignore lint/a11y/useKeyWithClickEvents: the row around it takes the keys
    <span
      class={classes.filter(Boolean).join(" ")}
      style={kind === "merged" ? { "--hue": face.hue, ...timing } : undefined}
      dir={face.direction}
      data-id={token.id ?? undefined}
      onClick={selection ? () => selection.select(token) : undefined}
    >
      <span class="chip-text">
        {face.parts.map((part, index) =>
          typeof part === "string" ? (
            part
          ) : (
            <span key={index} class="chip-bytes" dir="ltr">
              {hex(part)}
            </span>
          ),
        )}
        {token.marker && "•"}
      </span>
      {showId && <span class="chip-id">{token.id ?? "?"}</span>}
    </span>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Chip, type Fusion } from "./Chip";
import { directionOf, joinsAcross, spoken, visible } from "./lettering";
import { clustersOf, type Token } from "./token";

// Scripts whose letters can be set apart without breaking their shapes.
const STANDS_APART = /^[\0-\u052f\u1e00-\u1fff\u2010-\u2027]*$/;

const FITS_ANY_LINE = 14;
// Punctuation has no direction of its own, and follows its line.
const HAS_DIRECTION = /[\p{L}\p{N}]/u;

export interface Emphasis {
  class: string;
  fusion?: Fusion;
}

interface Props {
  tokens: readonly Token[];
  showIds?: boolean;
  /** Every letter keeps its place however the word is cut, so that merges move nothing. */
  tiled?: boolean;
  inert?: boolean;
  emphasis?: (token: Token, index: number) => Emphasis | undefined;
}

/** The tokens of one word. A character that costs several is drawn once, above its bytes. */
export function Word(props: Props): JSX.Element {
  const { tokens, showIds, tiled, inert, emphasis } = props;
  const stresses = tokens.map((token, index) => emphasis?.(token, index));
  // Most words are the same from one step to the next, and the same element is not drawn again.
  return useMemo(
    () => draw(props, stresses),
    [tokens.length, showIds, tiled, inert, ...tokens, ...stresses.map((each) => each?.class)],
  );
}

function draw(
  { tokens, showIds, tiled, inert }: Props,
  stresses: (Emphasis | undefined)[],
): JSX.Element {
  const clusters = clustersOf(tokens);
  const text = clusters.map((cluster) => cluster.text).join("");
  const direction = directionOf(text);
  const tiles = text.length > FITS_ANY_LINE ? "word tiled long" : "word tiled";
  let [position, offset] = [0, 0];
  const chip = (token: Token, joins = ""): JSX.Element => {
    const stress = stresses[position++];
    // Keyed by where it begins, so that a merge leaves the chips after it alone.
    const key = offset;
    offset += Math.max(1, (token.bytes ?? token.text).length + (token.marker ? 1 : 0));
    return (
      <Chip
        key={key}
        token={token}
        showId={showIds}
        inert={inert}
        class={`${stress?.class ?? ""}${joins}`}
        fusion={stress?.fusion}
      />
    );
  };
  const joinsAt = (cut: number): boolean =>
    direction === "rtl" && joinsAcross(clusters[cut - 1]?.text ?? "", clusters[cut]?.text ?? "");
  return (
    <span
      class={tiled && STANDS_APART.test(text) ? tiles : "word"}
      dir={HAS_DIRECTION.test(text) ? direction : undefined}
      role="img"
      aria-label={tokens.map(spoken).join(", ")}
    >
      {clusters.map((cluster, index) => {
        const joins = `${joinsAt(index) ? " joins-back" : ""}${joinsAt(index + 1) ? " joins-on" : ""}`;
        if (cluster.tokens.length === 1) return chip(cluster.tokens[0], joins);
        return (
          <span key={`cluster-${offset}`} class={`cluster${joins}`}>
            <span class="cluster-head">
              <span class="chip-text">{visible(cluster.text)}</span>
              <span class="cluster-cost" dir="ltr">
                ×{cluster.tokens.length}
              </span>
            </span>
            <span class="cluster-tokens">{cluster.tokens.map((token) => chip(token))}</span>
          </span>
        );
      })}
    </span>
  );
}

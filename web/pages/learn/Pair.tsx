import type { JSX } from "preact";
import { type Token, Word } from "../../shared/chips";

interface Props {
  left: Token;
  right: Token;
  /** Shown after an arrow. */
  made?: Token;
  inert?: boolean;
}

/** `t + h`, or `t + h → th`. */
export function Pair({ left, right, made, inert }: Props): JSX.Element {
  return (
    <span class="pair">
      <Word tokens={[left]} inert={inert} />
      <span class="pair-sign">+</span>
      <wbr />
      <Word tokens={[right]} inert={inert} />
      {made && (
        <>
          <span class="pair-sign arrow">→</span>
          <wbr />
          <Word tokens={[made]} inert={inert} />
        </>
      )}
    </span>
  );
}

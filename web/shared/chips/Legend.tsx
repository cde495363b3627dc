import type { JSX } from "preact";
import { t } from "../messages";
import type { Token } from "./token";
import { Word } from "./Word";

const SAMPLES = {
  base: [{ id: null, text: "a", base: true }],
  merged: [{ id: null, text: "th" }],
  marker: [{ id: null, text: "", marker: true, base: true }],
  space: [{ id: null, text: " ", base: true }],
  unknown: [{ id: null, text: "ğ", unknown: true }],
  bytes: [0xc4, 0xb1].map((byte) => ({ id: null, text: "", bytes: [byte], base: true })),
} satisfies Record<string, Token[]>;

export type LegendItem = keyof typeof SAMPLES;

/** What the kinds of chip mean. Show only the kinds that can occur. */
export function Legend({ items }: { items: readonly LegendItem[] }): JSX.Element {
  return (
    <ul class="legend note">
      {items.map((item) => (
        <li key={item}>
          <span aria-hidden="true">
            <Word tokens={SAMPLES[item]} inert />
          </span>
          {t(`chips.legend.${item}`)}
        </li>
      ))}
    </ul>
  );
}

const KINDS: [LegendItem, (token: Token) => unknown][] = [
  ["space", (token) => token.text.includes(" ")],
  ["marker", (token) => token.marker],
  ["bytes", (token) => token.bytes],
  ["unknown", (token) => token.unknown],
];

/** What the chips on screen need explained. */
export function ChipLegend({ tokens }: { tokens: Token[] }): JSX.Element {
  return <Legend items={KINDS.filter(([, occurs]) => tokens.some(occurs)).map(([kind]) => kind)} />;
}

/** What a saved page holds: the results on screen. It has no Python and no vocabulary. */

import type { Figure } from "../../figures/atlas/figure";
import type { Cuts } from "../../figures/window/reading";
import type { Caption } from "../../shared/share";
import type { Browsing } from "./atlas/AtlasFigure";
import type { Card } from "./bills/BillCard";
import type { Comparison } from "./bills/comparison";
import { type Prices, typedPrice } from "./bills/prices";
import type { Chunking } from "./window/chunking";

export interface Snapshot {
  cards: Card[];
  caption: Caption;
  prices: Prices;
  showIds: boolean;
  atlas: Figure;
  browsing: Browsing;
  cuts?: Cuts;
  chunkings: Chunking[];
}

/** Without the prices of tokenizers that are not on the page, which may be private. */
export function pricesOf(prices: Prices, cards: Card[]): Prices {
  const shown = cards.map((card) => [card.identity, typedPrice(prices, card)]);
  return { ...prices, perMillion: Object.fromEntries(shown) };
}

/** A card without the text that it does not show, which may be megabytes. */
export function savedCard({ name, identity, label, about, comparison }: Card): Card {
  return { name, identity, label, about, comparison: comparison && shownRowsOnly(comparison) };
}

function shownRowsOnly(comparison: Comparison): Comparison {
  const extremes = comparison.sides.flatMap(({ bill }, at) =>
    bill && at !== comparison.base ? [...bill.rows.dearest, ...bill.rows.cheapest] : [],
  );
  const sides = comparison.sides.map((side) => ({
    ...side,
    rows: side.rows.map((text, row) => (extremes.includes(row) ? text : "")),
  }));
  return { ...comparison, sides };
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Bars } from "../../../shared/charts";
import { ChipLegend } from "../../../shared/chips";
import { t } from "../../../shared/messages";
import { ImageButtons } from "../../../shared/share";
import { formatPremium } from "../format";
import type { Card } from "./BillCard";

export function CardsLegend({ cards }: { cards: Card[] }): JSX.Element {
  const sides = cards.flatMap(({ comparison }) => comparison?.sides ?? []);
  return <ChipLegend tokens={sides.flatMap(({ chips }) => chips)} />;
}

/** Every premium at a glance, once there are several tokenizers to set against each other. */
export function Overview({ cards }: { cards: Card[] }): JSX.Element | null {
  const figure = useRef<HTMLElement>(null);
  const bars = cards.flatMap(({ label, comparison }) =>
    (comparison?.sides ?? []).flatMap(({ name, bill }, at, sides) => {
      const base = comparison?.base ?? 0;
      if (at === base || !bill?.premium) return [];
      const isDoubtful = bill.flattered || sides[base].bill?.flattered;
      return {
        label: sides.length > 2 ? `${name}, ${label}` : label,
        value: bill.premium,
        text: formatPremium(bill.premium) + (isDoubtful ? ` ⚠ ${t("compare.bill.doubtful")}` : ""),
        colour: isDoubtful ? undefined : at,
        at,
      };
    }),
  );
  const billed = cards.flatMap(({ comparison }) => comparison ?? []);
  if (billed.length < 2 || bars.length === 0) return null;
  const [{ sides, base }] = billed;
  const title =
    sides.length > 2
      ? t("compare.overview.many", { base: sides[base].name })
      : t("compare.overview.two", { base: sides[base].name, language: sides[1 - base].name });
  return (
    <figure ref={figure} class="card stack bill-overview">
      <figcaption class="row spread">
        <strong>{title}</strong>
        <ImageButtons name="premiums" target={figure} />
      </figcaption>
      <Bars label={title} bars={bars.sort((a, b) => a.at - b.at)} testId="overview" />
    </figure>
  );
}

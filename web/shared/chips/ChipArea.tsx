import type { ComponentChildren, JSX } from "preact";
import { useContext, useRef } from "preact/hooks";
import { t } from "../messages";
import { SelectionContext } from "./selection";

interface Props {
  class?: string;
  language?: string;
  direction?: "ltr" | "rtl";
  testId?: string;
  children: ComponentChildren;
}

/**
 * Holds chips. Where they can be selected it is one tab stop for all of them:
 * Enter selects the first, and the arrow keys then move along.
 */
export function ChipArea(props: Props): JSX.Element {
  const selection = useContext(SelectionContext);
  const cursor = useRef(-1);
  const onKeyDown = (event: KeyboardEvent): void => {
    const area = event.currentTarget as HTMLElement;
    const chips = Array.from(area.querySelectorAll<HTMLElement>(".selectable .chip"));
    const forward = props.direction === "rtl" ? -1 : 1;
    const move = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
    if (event.key === "Enter") cursor.current = 0;
    else if (move && selection?.selected) cursor.current += move;
    else return;
    event.preventDefault();
    cursor.current = Math.max(0, Math.min(cursor.current, chips.length - 1));
    chips[cursor.current]?.click();
    chips[cursor.current]?.scrollIntoView({ block: "nearest" });
  };
  const onClick = (event: MouseEvent): void => {
    const chips = (event.currentTarget as HTMLElement).querySelectorAll(".selectable .chip");
    cursor.current = Array.from(chips).findIndex((chip) => chip.contains(event.target as Node));
  };
  const selecting = { role: "group" as const, tabIndex: 0, onKeyDown, onClick };
  return (
    <div
      class={props.class ?? "tokens"}
      lang={props.language}
      dir={props.direction}
      data-testid={props.testId}
      {...(selection && { ...selecting, "aria-label": t("chips.keys") })}
    >
      {props.children}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { clustersOf, directionOf, Word } from "../../../shared/chips";
import { formatNumber } from "../../../shared/messages";
import { usePlayer } from "../context";
import { InTurn } from "../InTurn";
import { drawInTurn } from "../state/turns";
import type { Stretch } from "../timeline/Words";
import { type Block, stretchesOf } from "./blocks";
import { freshAt } from "./fresh";

interface Props {
  block: Block;
  /** A guess at the rows it will take, until it has been drawn. */
  rows: number;
  startsInView: boolean;
}

/** One block of a text. Out of view it is an empty box, as high as it last was. */
export function Line({ block, rows, startsInView }: Props): JSX.Element {
  const line = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(startsInView);
  const height = useRef<number | null>(null);
  useEffect(() => {
    let wanted = startsInView;
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect, target } = entries[entries.length - 1];
        if (target.firstChild) height.current = boundingClientRect.height;
        // A jump brings several lines into view at once.
        if (isIntersecting !== wanted) drawInTurn(line, () => setInView(wanted));
        wanted = isIntersecting;
      },
      { root: line.current?.closest(".scroll") },
    );
    if (line.current) observer.observe(line.current);
    return () => observer.disconnect();
  }, []);
  const room = height.current === null ? { "--rows": rows } : { height: `${height.current}px` };
  return (
    <div ref={line} class="line" style={isInView ? undefined : room}>
      {isInView && <LineWords block={block} />}
    </div>
  );
}

function LineWords({ block }: { block: Block }): JSX.Element {
  const { step, mergeMs, wasPlayed } = usePlayer();
  const { words } = block.passage;
  const [stretches, direction] = useMemo(() => {
    const all = stretchesOf(block);
    const opening = clustersOf(all.slice(0, 3).flatMap((each) => words.tokens(each, 0)));
    return [all, directionOf(opening.map(({ text }) => text).join(""))] as const;
  }, [block]);
  const emphasis = freshAt(words.vocabulary, step, mergeMs);
  const drawn = useMemo(() => [] as { look: string; word: JSX.Element }[], [block]);
  const wordAt = (stretch: Stretch, index: number): JSX.Element => {
    // A token may run past the end of a part, so a part depends on seams that it does not hold.
    const changed = block.part ? step : words.lastChange(stretch, step);
    const look = changed === step ? `${changed} ${mergeMs}` : `${changed}`;
    if (drawn[index]?.look !== look) {
      const word = <Word tokens={words.tokens(stretch, step)} tiled emphasis={emphasis} />;
      drawn[index] = { look, word };
    }
    return drawn[index].word;
  };
  const shown = stretches.map(wordAt);
  const line = useMemo(
    () => (
      <div dir={direction}>
        {shown}
        {block.repeats && <span class="note">× {formatNumber(block.repeats)}</span>}
      </div>
    ),
    [block, ...shown],
  );
  return <InTurn waits={wasPlayed}>{line}</InTurn>;
}

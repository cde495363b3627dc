import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clustersOf, directionOf, Word } from "../../../shared/chips";
import { formatNumber } from "../../../shared/messages";
import { usePlayer } from "../context";
import { InTurn } from "../InTurn";
import { drawInTurn, isSlow } from "../state/turns";
import type { Stretch } from "../timeline/Words";
import { type Block, stretchesOf } from "./blocks";
import { freshAt } from "./fresh";

const ALL = Number.POSITIVE_INFINITY;
const WORDS_PER_TURN = 8;

interface Props {
  block: Block;
  /** A guess at the rows it will take, until it has been drawn. */
  rows: number;
  startsInView: boolean;
}

/** One block of a text. Out of view it is an empty box, as high as it last was. */
export function Line({ block, rows, startsInView }: Props): JSX.Element {
  const line = useRef<HTMLDivElement>(null);
  const count = block.end - block.first;
  const [isInView, setInView] = useState(startsInView);
  const [wordsDrawn, setWordsDrawn] = useState(startsInView ? ALL : 0);
  const height = useRef<number | null>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect, target } = entries[entries.length - 1];
        if (target.firstChild) height.current = boundingClientRect.height;
        setInView(isIntersecting);
        if (!isIntersecting) setWordsDrawn(0);
      },
      { root: line.current?.closest(".scroll") },
    );
    if (line.current) observer.observe(line.current);
    return () => observer.disconnect();
  }, []);
  // A jump brings several lines into view at once.
  useLayoutEffect(() => {
    if (!isInView || wordsDrawn === ALL) return;
    const more = wordsDrawn + WORDS_PER_TURN;
    drawInTurn(line, () => setWordsDrawn(isSlow() && more < count ? more : ALL));
  }, [isInView, wordsDrawn]);
  const isWhole = isInView && wordsDrawn === ALL;
  const room = height.current === null ? { "--rows": rows } : { height: `${height.current}px` };
  return (
    <div ref={line} class={isWhole ? "line" : "line unfilled"} style={isWhole ? undefined : room}>
      {isInView && wordsDrawn > 0 && <LineWords block={block} most={wordsDrawn} />}
    </div>
  );
}

function LineWords({ block, most }: { block: Block; most: number }): JSX.Element {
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
  // More words come in a turn already.
  const mostBefore = useRef(most);
  const hasGrown = most > mostBefore.current;
  mostBefore.current = most;
  const shown = stretches.slice(0, most).map(wordAt);
  const line = useMemo(
    () => (
      <div dir={direction}>
        {shown}
        {block.repeats && <span class="note">× {formatNumber(block.repeats)}</span>}
      </div>
    ),
    [block, shown.length, ...shown],
  );
  return <InTurn waits={wasPlayed && !hasGrown}>{line}</InTurn>;
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PlayerContext, useLearn, usePlayer } from "./context";
import { drawInTurn } from "./state/turns";

const STILL_MS = 80;

/**
 * A figure that shows a move at once only if it is in view and the move was made by hand. In play
 * it takes its turn, and out of view it waits for the step to hold still.
 */
export function Unhurried({ children }: { children: ComponentChildren }): JSX.Element {
  const { timeline } = useLearn();
  const player = usePlayer();
  const box = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(true);
  const [, redraw] = useState({});
  const figure = useRef({ timeline, shown: player, latest: player }).current;
  figure.latest = player;
  if (figure.timeline !== timeline || (isInView && !player.wasPlayed)) {
    Object.assign(figure, { timeline, shown: player });
  }

  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries[entries.length - 1].isIntersecting),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (figure.shown === player) return;
    const catchUp = (): void =>
      drawInTurn(figure, () => {
        figure.shown = figure.latest;
        redraw({});
      });
    if (isInView) return catchUp();
    if (player.isPlaying) return;
    const timer = setTimeout(catchUp, STILL_MS);
    return () => clearTimeout(timer);
  }, [player, isInView]);

  return (
    <div ref={box} class="unhurried">
      <PlayerContext.Provider value={figure.shown}>{children}</PlayerContext.Provider>
    </div>
  );
}

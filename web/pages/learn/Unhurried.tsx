import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PlayerContext, useLearn, usePlayer } from "./context";

const STILL_MS = 80;

let queue = Promise.resolve();

/** Each in a frame of its own, so that a click never waits for all of them. */
function inTurn(work: () => void): void {
  const nextFrame = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  queue = queue.then(nextFrame).then(work);
}

/** Out of view, what is inside follows the step only once that holds still, so stepping stays quick. */
export function Unhurried({ children }: { children: ComponentChildren }): JSX.Element {
  const { timeline } = useLearn();
  const player = usePlayer();
  const box = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  const [due, setDue] = useState(player);
  const drawn = useRef({ player, timeline });

  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries[entries.length - 1].isIntersecting),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (isInView || player.isPlaying) return;
    const timer = setTimeout(() => inTurn(() => setDue(player)), STILL_MS);
    return () => clearTimeout(timer);
  }, [player, isInView]);

  if (isInView || due === player || drawn.current.timeline !== timeline) {
    drawn.current = { player, timeline };
  }
  return (
    <div ref={box}>
      <PlayerContext.Provider value={drawn.current.player}>{children}</PlayerContext.Provider>
    </div>
  );
}

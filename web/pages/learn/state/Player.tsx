import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useFragment, wholeNumber } from "../../../shared/fragment";
import { rememberTokenizer } from "../../../shared/learner-tokenizer";
import { type Player, PlayerContext, useLearn } from "../context";
import { OWN } from "./fields";
import { useReducedMotion } from "./useReducedMotion";

/** Merges a second. */
export const SPEEDS = [1, 2, 5, 20];

const HURRY_MS = 150;
const MERGE_MS = 700;

/** Holds the step. It is apart from the rest of Learn, so that a move redraws only what shows it. */
export function Playing({ children }: { children: ComponentChildren }): JSX.Element {
  const player = usePlayerState();
  const { engine, options, view, training, timeline } = useLearn();
  useEffect(() => {
    const isVisitors = !options.embedded && (!options.linked || view.train === OWN);
    if (!engine || !isVisitors || !training.isCurrent) return;
    rememberTokenizer({ model: timeline.vocabulary.forPython, step: player.step });
  }, [timeline, player.step, training.isCurrent]);
  return <PlayerContext.Provider value={player}>{children}</PlayerContext.Provider>;
}

function usePlayerState(): Player {
  const { lesson, options, timeline, total } = useLearn();
  // The step asked for, which a shorter training may not reach.
  const [asked, ask] = useFragment(
    { step: wholeNumber(0, Number.MAX_SAFE_INTEGER, lesson.step) },
    !options.embedded,
  );
  const step = Math.min(asked.step, total);
  const seen = useMemo(() => ({ furthest: 0 }), [timeline]);
  seen.furthest = Math.max(seen.furthest, step);
  const [wantsPlay, setPlay] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[1]);
  const isReduced = useReducedMotion();
  const isPlaying = wantsPlay && !isReduced && step < total;
  const [isHurried, setHurried] = useState(true);
  const latest = useRef({ step, isPlaying, movedAt: 0 }).current;
  Object.assign(latest, { step, isPlaying });

  const { goBy, togglePlay, ...moves } = useMemo(() => {
    const go = (to: number): void => {
      const now = performance.now();
      setHurried(to !== latest.step + 1 || now - latest.movedAt < HURRY_MS);
      Object.assign(latest, { step: Math.min(to, total), movedAt: now });
      ask({ step: to });
      if (to >= total) setPlay(false);
    };
    const goBy = (steps: number): void => go(Math.max(0, Math.min(latest.step + steps, total)));
    return {
      goBy,
      setStep(to: number) {
        setPlay(false);
        go(to);
      },
      stepBy(steps: number) {
        setPlay(false);
        goBy(steps);
      },
      togglePlay() {
        setPlay(!latest.isPlaying);
        if (!latest.isPlaying) go(latest.step === total ? 0 : latest.step + 1);
      },
    };
  }, [total, ask]);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => goBy(1), 1000 / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed, goBy]);

  const mergeMs = isPlaying ? Math.min(MERGE_MS, 1000 / speed) : MERGE_MS;
  return {
    ...moves,
    step,
    furthest: seen.furthest,
    isPlaying,
    mergeMs: isHurried || mergeMs < HURRY_MS ? 0 : mergeMs,
    togglePlay: isReduced ? null : togglePlay,
    speed,
    setSpeed,
  };
}

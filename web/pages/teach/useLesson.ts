import { useMemo, useRef } from "preact/hooks";
import type { Lesson, Material, Timelines } from "../../shared/bridge";
import { type PairsReading, usePairsTable } from "../../shared/bring";
import { type Engine, type PythonAnswer, usePython } from "../../shared/engine";
import { type Draft, lessonOf, untouchedPairs } from "./draft";

const TYPING_PAUSE = { delay: 250 };
const NO_PAIRS: Lesson["pairs"] = [];

export interface Trained {
  lesson: Lesson;
  timelines: Timelines;
}

export interface LessonState {
  /** The draft as a lesson, or null while it has no text. */
  lesson: Lesson | null;
  /** The last lesson that was sound and trained, which the preview keeps showing. */
  shown: Trained | null;
  /** Whether that is the draft as it stands. Only then can it be shared. */
  isCurrent: boolean;
  /** A mistake in the table, or a training that is not done, does not stop the file being saved. */
  canSave: boolean;
  error: unknown;
  pairs: PairsReading;
  training: PythonAnswer<"learn.timelines">;
}

/** What Python needs to check a lesson's wording, without the megabytes that training checks. */
function wordingOf(lesson: Lesson): Lesson {
  // Sharing by need is checked against the languages of the texts and of the first pairs.
  const texts = lesson.texts.map(({ language }) => ({ language, text: "…" }));
  return { ...lesson, texts, pairs: lesson.pairs.slice(0, 2) };
}

/** What training depends on, so that a new title or remark does not train again. */
function materialOf({ texts, pairs, settings, specimens, sections }: Lesson): Material {
  return {
    ...{ texts, pairs, settings },
    specimens: specimens.map(({ language, word }) => ({ language, word })),
    sections: sections.filter((section) => section === "why"),
  };
}

export function useLesson(engine: Engine, draft: Draft): LessonState {
  const { table, pairs: opened } = draft;
  const untouched = useMemo(() => untouchedPairs(draft), [table, opened]);
  const read = usePairsTable(engine, table);
  const pairs = untouched ? { ...read, error: null, pending: false } : read;
  const rows = untouched ?? pairs.table?.rows ?? (pairs.error ? opened : null) ?? NO_PAIRS;
  const lesson = useMemo(() => lessonOf(draft, rows), [draft, rows]);
  const wording = lesson && { lesson: wordingOf(lesson) };
  const material = lesson && { lesson: materialOf(lesson) };
  const check = usePython(engine, "lesson.check", wording, TYPING_PAUSE);
  const training = usePython(engine, "learn.timelines", material, TYPING_PAUSE);
  const error = pairs.error || check.error || training.error;
  const isCurrent =
    Boolean(lesson) &&
    !(error || pairs.pending || check.pending || training.pending || training.cancelled);

  const shown = useRef<Trained | null>(null);
  if (!lesson) shown.current = null;
  else if (isCurrent && training.result && shown.current?.lesson !== lesson) {
    shown.current = { lesson, timelines: training.result };
  }
  const canSave = Boolean(lesson) && !(pairs.pending || check.pending || check.error);
  return { lesson, shown: shown.current, isCurrent, canSave, error, pairs, training };
}

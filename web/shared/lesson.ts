import { EXHIBITS, type Lesson, type LessonText, type Stop, UNKNOWN_LANGUAGE } from "./bridge";

export type Section = Lesson["sections"][number];
export type StopFigure = NonNullable<Stop["figure"]>;

export type Exhibit = (typeof EXHIBITS)[number];

export const NO_TEXT: LessonText = { text: "", language: UNKNOWN_LANGUAGE, counts: false };

export const USUAL_PIPELINE = ["lower", "ascii"];

/** The place of a choice or pair, a number, or a word's cuts. Null if it was shown unanswered. */
export type Answer = number | number[] | null;

/** How far a student has come, in a lesson of so many `stops`. Both count from 1. */
export interface Progress {
  stops: number;
  stop: number;
  /** By the question's key. Stored ones may go by their stop's number. */
  answers: Record<string, Answer | undefined>;
}

export function progressKey(lesson: string): string {
  return `progress.${lesson}`;
}

export function isProgress(value: unknown): boolean {
  const { stops, stop, answers } = Object(value);
  return Number.isInteger(stops) && Number.isInteger(stop) && Object(answers) === answers;
}

export function isExhibit(figure: string | undefined): figure is Exhibit {
  return EXHIBITS.some((each) => each === figure);
}

/** Whether a stop needs the code of `figures/exhibits`, which is fetched only then. */
export function needsExhibits({ figure, ask, reason }: Stop): boolean {
  return isExhibit(figure) || Boolean(ask || reason);
}

export function isLessonText(value: unknown): boolean {
  const { language, text } = Object(value);
  return typeof language === "string" && typeof text === "string";
}

/** The distinct languages of some texts or words, in order of appearance. */
export function languagesOf(items: readonly { language: string }[]): string[] {
  return [...new Set(items.map((item) => item.language))];
}

/** The language that a real model goes on training with, until another is chosen. */
export function usualMore({ texts }: Lesson): string {
  return texts[texts.length - 1].language;
}

import type { Lesson, LessonText, Stop } from "../../shared/bridge";
import type { Exhibit as Kind } from "../../shared/lesson";
import { InputError } from "../../shared/messages";
import { firstPair, textsOf } from "../state/stopLesson";
import * as ofAlgorithms from "./algorithms";
import * as ofDeclaration from "./declaration";
import type { Exhibit, Given } from "./exhibit";
import * as ofTokens from "./tokens";
import * as ofUnicode from "./unicode";

export const EXHIBIT_OF = {
  ...ofTokens,
  ...ofDeclaration,
  ...ofUnicode,
  ...ofAlgorithms,
} satisfies Record<Kind, unknown> as Record<Kind, Exhibit<unknown>>;

/** A bill with no texts of its own shows the lesson's first pair. */
export function exhibitTexts(stop: Stop, lesson: Lesson): LessonText[] {
  return stop.text || stop.figure !== "bills" ? textsOf(stop, lesson) : firstPair(lesson);
}

export async function loadExhibit(given: Omit<Given, "texts"> & Partial<Given>): Promise<unknown> {
  const { stop, lesson, texts = exhibitTexts(stop, lesson) } = given;
  if (stop.figure === "bills" && !texts.length) throw new InputError("exhibit-no-pair");
  return EXHIBIT_OF[stop.figure as Kind].load({ ...given, texts });
}

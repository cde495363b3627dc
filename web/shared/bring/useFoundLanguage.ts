import { useRef } from "preact/hooks";
import { UNKNOWN_LANGUAGE } from "../bridge";
import type { Engine } from "../engine";
import { readStored, writeStored } from "../store";
import { useLatest } from "../useLatest";

const TYPING_PAUSE_MS = 200;
const SAMPLE = 9000;
const ENOUGH_WORDS = 12;

export interface FoundIn {
  engine: Engine | null;
  text: string;
  /** For a text that is stored: a name under which a choice of its language is stored too. */
  name?: string;
}

/** Whether a text in which no language was found is not in this one, as its earlier wording was. */
function isAnother(text: string, language: string, before: string): boolean {
  const words = text.slice(0, SAMPLE).match(/\p{L}+/gu) ?? [];
  const hasOtherScript = words.length > 0 && !/\p{Script=Latin}/u.test(words.join(""));
  const wouldBeFound = ["en", "tr"].includes(language);
  return hasOtherScript ? wouldBeFound : language === before && words.length >= ENOUGH_WORDS;
}

/**
 * As a text is edited, its language follows what Python finds in it. The function returned takes
 * the user's own choice, which stands, unless that is "unknown".
 */
export function useFoundLanguage(
  { engine, text, name }: FoundIn,
  language: string,
  onChange: (tag: string) => void,
): (tag: string) => void {
  // The text that the language was last right for.
  const settled = useRef({ text, language, isChosen: false });
  if (settled.current.language !== language) settled.current = { text, language, isChosen: false };
  const found = useRef<string | null>(null);
  const latest = useRef(onChange);
  latest.current = onChange;

  const follow = async (engine: Engine, signal: AbortSignal): Promise<void> => {
    const [before, now] = await Promise.all(
      [settled.current.text, text].map((each) =>
        engine.call("read.language", { text: each.slice(0, SAMPLE) }, { signal }),
      ),
    );
    if (signal.aborted || now === language) return;
    const isNews =
      found.current === language ||
      language === UNKNOWN_LANGUAGE ||
      // This one came with the text, and gives way only where that has plainly become another.
      (now === UNKNOWN_LANGUAGE ? isAnother(text, language, before) : now !== before);
    if (!isNews) return;
    found.current = now;
    latest.current(now);
  };
  const key = name && `language-chosen.${name}`;
  const isChosen = settled.current.isChosen || (key && readStored(key, "") === language);
  const isEdited = !isChosen && text !== settled.current.text && /\S/.test(text);
  useLatest(
    engine && isEdited ? (signal) => follow(engine, signal) : null,
    [engine, text, language, isEdited],
    TYPING_PAUSE_MS,
  );
  return (tag) => {
    const isChosen = tag !== UNKNOWN_LANGUAGE;
    settled.current = { text: isChosen ? text : "", language: tag, isChosen };
    if (key) writeStored(key, isChosen ? tag : "");
    onChange(tag);
  };
}

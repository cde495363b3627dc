import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type LessonText, UNKNOWN_LANGUAGE } from "../../shared/bridge";
import type { Engine } from "../../shared/engine";
import { languageName, t } from "../../shared/messages";
import { Notice } from "../../shared/ui";
import { type DraftProps, isFilled } from "./draft";

export interface TextArrivals {
  add: (files: File[]) => void;
  /** The file that a new text's box is to read. */
  fileOf: (text: LessonText) => File | undefined;
  /** Says which languages came from the files' names. */
  status: JSX.Element | false;
}

/** Each file becomes a text of its own, in the language that its name gives, if it gives one. */
export function useTextArrivals(engine: Engine, { draft, change }: DraftProps): TextArrivals {
  const latest = useRef(draft.texts);
  latest.current = draft.texts;
  // A file is handed over once: read again, it would undo later edits.
  const arriving = useRef(new WeakMap<LessonText, File>());
  useEffect(() => {
    for (const text of draft.texts) arriving.current.delete(text);
  });

  const [guesses, setGuesses] = useState<{ name: string; language: string }[]>([]);
  const add = async (files: File[]): Promise<void> => {
    const names = files.map((file) => file.name);
    // If Python has failed, each box says so when it tries its file.
    const named = await engine.call("read.file_languages", { names }).catch((): null[] => []);
    setGuesses(names.flatMap((name, at) => (named[at] ? { name, language: named[at] } : [])));
    const added = files.map((file, index) => {
      const text = { language: named[index] ?? UNKNOWN_LANGUAGE, text: "" };
      arriving.current.set(text, file);
      return text;
    });
    change({ texts: [...latest.current.filter(isFilled), ...added] });
  };
  const standing = guesses.filter((guess) =>
    draft.texts.some((text) => text.language === guess.language),
  );
  const status = standing.length > 0 && (
    <Notice testId="language-from-name">
      {standing.map(({ name, language }) => (
        <p key={name}>{t("teach.texts.named", { name, language: languageName(language) })}</p>
      ))}
    </Notice>
  );
  return { add, fileOf: (text) => arriving.current.get(text), status };
}

import { useState } from "preact/hooks";
import { digest } from "../digest";
import type { Engine } from "../engine";
import { InputError } from "../messages";
import { copyOf, openedFile, tokenizersAmong } from "./files";
import {
  closeTokenizer,
  openOutside,
  type TokenizerState,
  tokenizerState,
  update,
} from "./loading";
import { FILE_NAMES, type TokenizerName } from "./names";

export interface Refused {
  name: string;
  error: unknown;
  onPattern: (pattern: string) => void;
}

export interface OpenedFiles {
  open: (files: File[]) => void;
  /** Of the files last picked. */
  refused: Refused[];
}

/** Each tokenizer takes a free place, so one that is refused removes nothing. */
export function useOpenedFiles(engine: Engine, onOpen: (name: TokenizerName) => void): OpenedFiles {
  const [refused, setRefused] = useState<Refused[]>([]);
  const openOne = async (files: File[], pattern = ""): Promise<void> => {
    const place = FILE_NAMES.find((each) => tokenizerState(each).status === "idle");
    try {
      if (!place) throw new InputError("tokenizer-too-many", { most: FILE_NAMES.length });
      update(place, { status: "loading", label: files[0].name });
      update(place, { status: "ready", ...(await opened(engine, place, files, pattern)) });
      onOpen(place);
    } catch (error) {
      if (place) closeTokenizer(place);
      const onPattern = (given: string): void => {
        setRefused((all) => all.filter((each) => each.onPattern !== onPattern));
        openOne(files, given);
      };
      setRefused((all) => [...all, { name: files[0].name, error, onPattern }]);
    }
  };
  return {
    refused,
    open(files) {
      setRefused([]);
      for (const each of tokenizersAmong(files)) openOne(each);
    },
  };
}

/** A `tokenizer.json` of any kind runs in its own library. Python opens the other formats. */
async function opened(
  engine: Engine,
  place: TokenizerName,
  files: File[],
  pattern: string,
): Promise<Partial<TokenizerState>> {
  const copies = await Promise.all(files.map(copyOf));
  const content = (await Promise.all(copies.map((copy) => copy.text()))).join("\n");
  const identity = digest(content + pattern);
  try {
    await refuseEndlessPatterns(engine, content);
    return { identity, facts: await openOutside(place, copies[0]) };
  } catch (error) {
    if ((error as InputError).code !== "tokenizer-not-one") throw error;
  }
  const model = { ...(await openedFile(files)).model, pattern };
  const vocabularySize = await engine.call("real.size", { model });
  return { identity, facts: { vocabularySize, specialTokens: 0 }, inPython: model };
}

/** Once running, one could not be stopped, and every other count would wait behind it. */
async function refuseEndlessPatterns(engine: Engine, content: string): Promise<void> {
  const found = content.matchAll(/"Regex"\s*:\s*("(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")/g);
  const patterns = [...found].map(([, quoted]): string => JSON.parse(quoted));
  if (patterns.length) await engine.call("real.check_patterns", { patterns });
}

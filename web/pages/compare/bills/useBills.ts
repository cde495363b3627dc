import { useState } from "preact/hooks";
import { COMPARISON_BYTES } from "../../../shared/bridge";
import { fitsLimit, type PairsReading, usePairsTable } from "../../../shared/bring";
import type { Engine } from "../../../shared/engine";
import { type LearnerTokenizer, learnerTokenizer } from "../../../shared/learner-tokenizer";
import { t } from "../../../shared/messages";
import { useStoreValue } from "../../../shared/store/hooks";
import {
  builtIn,
  builtInNames,
  FILE_NAMES,
  type TokenizerName,
  useTokenizer,
  useTokenizerState,
} from "../../../shared/tokenizers";
import { type Latest, useLatest } from "../../../shared/useLatest";
import type { View } from "../view";
import type { Card } from "./BillCard";
import { fromLabelled, fromTable, fromTexts } from "./columns";
import { type Comparison, type Input, useComparison } from "./comparison";
import { meanTheSame, type Shelf } from "./material";

const LONG_TEXT = 20_000;
const PAUSE = { short: 80, long: 600 };

export interface Bills {
  reading: PairsReading;
  /** Null while there is nothing that can be compared. */
  input: Input | null;
  /** The texts have changed since `input` was made. */
  isStale: boolean;
  cards: (Card & { request: Latest<Comparison> })[];
  /** The step of the reader's own tokenizer, if they have trained one. */
  trainedStep: number | null;
  /** The opened files that are ticked. An address cannot hold them. */
  files: TokenizerName[];
  tickFile: (name: TokenizerName, on: boolean) => void;
}

/** The bills of the chosen texts under each ticked tokenizer. */
export function useBills(
  engine: Engine,
  shelf: Shelf,
  view: View,
  standIn: LearnerTokenizer,
): Bills {
  const { material } = shelf;
  const reading = usePairsTable(engine, "table" in material ? material.table : "", {
    may_be_labelled: true,
  });
  const texts = "texts" in material ? material.texts : null;
  const labelled = reading.understood?.labelled;
  const prepare = async (): Promise<Input | null> => {
    if (texts?.some(({ text }) => !fitsLimit(text, COMPARISON_BYTES))) return null;
    if (labelled) return { columns: fromLabelled(labelled), base: null, addsUp: true };
    const columns = texts ? fromTexts(texts) : reading.table && fromTable(reading.table);
    if (!columns) return null;
    const addsUp = "same" in material && !material.same;
    if (columns.length < 2 || !meanTheSame(shelf)) return { columns, base: null, addsUp };
    return { columns, base: view.base < columns.length ? view.base : 0, addsUp };
  };
  // Nothing reads the texts until typing pauses: even measuring a megabyte would delay a key.
  const pause = texts?.some(({ text }) => text.length > LONG_TEXT) ? PAUSE.long : PAUSE.short;
  const prepared = useLatest(
    prepare,
    [texts && material, reading.table, labelled, view.base],
    pause,
  );
  const input = prepared.value ?? null;
  const isStale = prepared.pending || reading.pending;
  const [files, setFiles] = useState<TokenizerName[]>([]);
  // Learn may be open in another tab.
  useStoreValue(() => learnerTokenizer()?.model);
  useStoreValue(() => learnerTokenizer()?.step);
  const trained = learnerTokenizer();
  const learner = trained ?? standIn;

  // biome-ignore-start lint/correctness/useHookAtTopLevel: the list never changes
  const cards = [...builtInNames(), ...FILE_NAMES, "learner"].flatMap((name) => {
    const { facts, label: given, status, identity = name } = useTokenizerState(name);
    const isTicked = files.includes(name) || view.use.includes(name);
    const request = useComparison(
      engine,
      useTokenizer(isTicked ? name : null, engine, learner, view.special),
      input,
      view.special,
    );
    if (!isTicked || status === "missing" || status === "failed") return [];
    const card = { name, identity: `id:${identity}`, comparison: request.value, request };
    if (name === "learner") {
      const kind = trained ? "trained" : "stand-in";
      const about = t(`compare.about.${kind}`, { count: learner.step });
      return { ...card, label: t(`compare.learner.${kind}`), about };
    }
    const rounded = Number(facts?.vocabularySize.toPrecision(2));
    const size = facts ? ` ${t("compare.about.size", { count: rounded })}` : "";
    const { label, about } =
      given !== undefined ? { label: given, about: t("compare.about.file") } : builtIn(name);
    return { ...card, label, about: about + size };
  });
  // biome-ignore-end lint/correctness/useHookAtTopLevel: the list never changes
  return {
    reading,
    input,
    isStale,
    cards,
    trainedStep: trained?.step ?? null,
    files,
    tickFile: (name, on) =>
      setFiles((old) => [...old.filter((each) => each !== name), ...(on ? [name] : [])]),
  };
}

/** The learner's tokenizer runs in Python and the others in their worker. Here they look alike. */

import type { Token } from "../../shared/chips";
import { useEngineState } from "../../shared/engine";
import { t } from "../../shared/messages";
import {
  type Counts,
  chipTokens,
  count,
  type Piece,
  tokenizerLabel,
  tokens,
  useTokenizerState,
} from "../../shared/tokenizers";
import { type Latest, useLatest } from "../../shared/useLatest";
import { type PageState, type Tokenizer, usePage } from "./context";

export interface Tokenizing {
  count(texts: string[], language: string): Promise<number[]>;
  tokens(text: string, language: string): Promise<Token[]>;
}

export function labelOf(name: Tokenizer): string {
  return name === "yours" ? t("unicode.tokenizer.learner") : tokenizerLabel(name);
}

function tokenizing(name: Tokenizer, page: PageState, signal: AbortSignal): Tokenizing {
  if (name !== "yours") {
    return {
      count: async (texts) => (await count(name, texts, signal)).tokens,
      // A character that the tokenizer drops has a chip, but is not a token.
      tokens: async (text) => (await tokens(name, text, signal)).filter(({ id }) => id !== null),
    };
  }
  const encode = (rows: string[], language: string): Promise<{ counts: Counts; pieces: Piece[] }> =>
    page.engine.call("compare.encode", { ...page.learner, rows, language }, { signal });
  return {
    count: async (texts, language) => (await encode(texts, language)).counts.tokens,
    tokens: async (text, language) => chipTokens((await encode([text], language)).pieces),
  };
}

/** Whether a tokenizer can be asked. It changes when a failed download is tried again. */
function useIsUsable(name: Tokenizer | null): boolean {
  const { engine, learner } = usePage();
  const python = useEngineState(engine);
  const { status } = useTokenizerState(name === "yours" ? null : name);
  if (name === "yours") return learner !== null && python === "ready";
  return name !== null && status !== "failed" && status !== "missing";
}

/**
 * Run a task with a tokenizer whenever `inputs` change. The result for earlier inputs is kept
 * meanwhile, but never that of another tokenizer.
 */
export function useTokenizing<Value>(
  name: Tokenizer | null,
  task: (tokenizer: Tokenizing, signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Latest<Value> {
  const page = usePage();
  const run = async (signal: AbortSignal): Promise<{ name: Tokenizer | null; value: Value }> => ({
    name,
    value: await task(tokenizing(name as Tokenizer, page, signal), signal),
  });
  const latest = useLatest(useIsUsable(name) ? run : null, [name, page.learner?.step, ...inputs]);
  return { ...latest, value: latest.value?.name === name ? latest.value.value : undefined };
}

export interface TokenCounts extends Pick<Latest<unknown>, "error" | "retry"> {
  /** Null until that very text has been counted. */
  of(text: string): number | null;
}

/** What texts cost with the page's tokenizer. */
export function useCounts(texts: readonly string[], language: string): TokenCounts {
  const distinct = [...new Set(texts)];
  const { value, error, retry } = useTokenizing(
    usePage().view.tokenizer,
    async (tokenizer) => {
      const counts = await tokenizer.count(distinct, language);
      return new Map(distinct.map((text, index) => [text, counts[index]]));
    },
    [language, distinct.length, ...distinct],
  );
  return { of: (text) => value?.get(text) ?? null, error, retry };
}

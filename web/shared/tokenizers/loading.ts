/** Which tokenizers are here. A vocabulary is downloaded only when asked for, and once. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ModelFiles } from "../bridge";
import { downloadPacked } from "../engine/download";
import { InputError } from "../messages";
import { assetUrl, fetchAsset } from "../page";
import { builtInNames, FILE_NAMES, type TokenizerName } from "./names";
import type { Facts } from "./run/questions";
import { enqueue, type Source } from "./worker";

export interface TokenizerState {
  /** `missing` if the site was built without it. */
  status: "idle" | "loading" | "ready" | "failed" | "missing";
  /** The bytes to download, and how many have come. */
  size?: number;
  received?: number;
  facts?: Facts;
  error?: unknown;
  /** For a file: what the reader calls it, and what Python needs if it is Python that runs it. */
  label?: string;
  inPython?: ModelFiles;
  /** For a file: the same whenever and under whatever name it is opened. */
  identity?: string;
}

const IDLE: TokenizerState = { status: "idle" };
const states = new Map<TokenizerName, TokenizerState>();
const sources = new Map<TokenizerName, Promise<Source>>();
const listeners = new Set<() => void>();
let sizesAsked: Promise<void> | undefined;
let serial = 0;

export function tokenizerState(name: TokenizerName): TokenizerState {
  return states.get(name) ?? IDLE;
}

export function update(name: TokenizerName, change: Partial<TokenizerState>): void {
  states.set(name, { ...tokenizerState(name), ...change });
  for (const listener of listeners) listener();
}

function askSizes(): Promise<void> {
  sizesAsked ??= fetchAsset<Partial<Record<TokenizerName, number>>>("vocabularies/sizes.json")
    .then((sizes) => {
      for (const name of builtInNames()) {
        update(name, sizes[name] ? { size: sizes[name] } : { status: "missing" });
      }
    })
    .catch(() => {
      sizesAsked = undefined; // A download can still be tried, and will say what is wrong.
    });
  return sizesAsked;
}

async function download(name: TokenizerName): Promise<Blob> {
  const isRetry = tokenizerState(name).error !== undefined;
  await askSizes();
  const { status, size = 0 } = tokenizerState(name);
  if (status === "missing") throw new InputError("tokenizer-missing");
  let received = 0;
  const report = (bytes: number): void => {
    received += bytes;
    update(name, { received });
  };
  const file = { url: assetUrl(`vocabularies/${name}.packed`), bytes: size };
  try {
    return new Blob([await downloadPacked(file, report, isRetry ? "reload" : "default")]);
  } catch {
    throw new InputError("tokenizer-download");
  }
}

function open(name: TokenizerName): Promise<Source> {
  if (tokenizerState(name).status !== "missing") update(name, { status: "loading", received: 0 });
  const opening: Promise<Source> = download(name).then(async (file) => {
    const source = { name, serial: ++serial, file };
    const facts = (await enqueue({ source, question: "facts", values: [] })) as Facts;
    if (sources.get(name) === opening) update(name, { status: "ready", facts, error: undefined });
    return source;
  });
  sources.set(name, opening);
  opening.catch((error: unknown) => {
    if (sources.get(name) !== opening) return;
    sources.delete(name);
    if (tokenizerState(name).status !== "missing") update(name, { status: "failed", error });
  });
  return opening;
}

/** Starts the download, unless it is done or under way. A failure shows in the state. */
export function loadTokenizer(name: TokenizerName): Promise<Source> {
  const known = sources.get(name);
  if (known) return known;
  if (FILE_NAMES.includes(name)) throw new InputError("tokenizer-stopped");
  return open(name);
}

export function renameTokenizer(name: TokenizerName, label: string): void {
  update(name, { label });
}

/** Forgets the file in a place. */
export function closeTokenizer(name: TokenizerName): void {
  sources.delete(name);
  states.delete(name);
  update(name, {});
}

/** Runs a `tokenizer.json` in the outside worker. If that fails, nothing has changed. */
export async function openOutside(name: TokenizerName, file: Blob): Promise<Facts> {
  const source = { name, serial: ++serial, file };
  const facts = (await enqueue({ source, question: "facts", values: [] })) as Facts;
  sources.set(name, Promise.resolve(source));
  return facts;
}

/** The component is drawn again when the state changes. This downloads no vocabulary. */
export function useTokenizerState(name: TokenizerName | null): TokenizerState {
  const [, redraw] = useState<TokenizerState>();
  useLayoutEffect(() => {
    if (!name || name === "learner") return;
    const listener = (): void => redraw(tokenizerState(name));
    listeners.add(listener);
    listener();
    askSizes();
    return () => listeners.delete(listener);
  }, [name]);
  return name ? tokenizerState(name) : IDLE;
}

/** The same, for a tokenizer that the reader has asked for: it is downloaded. */
export function useDownload(name: TokenizerName | null): TokenizerState {
  useEffect(() => {
    if (name) loadTokenizer(name);
  }, [name]);
  return useTokenizerState(name);
}

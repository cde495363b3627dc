import { useFragment } from "../fragment";
import { useCurrent } from "../useLatest";
import { unpack } from "./packing";

export interface LinkedText {
  status: "none" | "opening" | "open" | "failed";
  /** From a stranger: check it before use, and keep it out of the store. */
  data: unknown;
  error: unknown;
  /** Take the text out of the address. */
  close: () => void;
}

/** The text that came with the link, under this key of the fragment. */
export function useLinkedText(key: string): LinkedText {
  const [state, update] = useFragment<Record<string, string | null>>({
    [key]: { fallback: null, read: String },
  });
  const packed = state[key] ?? null;
  const outcome = useCurrent(packed === null ? null : () => unpack(packed), [packed]);
  const settled = outcome.pending ? "opening" : outcome.error ? "failed" : "open";
  return {
    status: packed === null ? "none" : settled,
    data: outcome.value,
    error: outcome.error,
    close: () => update({ [key]: null }),
  };
}

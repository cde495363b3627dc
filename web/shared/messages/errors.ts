import { hasMessage, t, type Values } from "./text";

/** A code plus values, from Python or from the page. Its sentence is the message `error.CODE`. */
export class InputError extends Error {
  constructor(
    readonly code: string,
    readonly values: Values = {},
  ) {
    super(code);
  }
}

/** What to tell the reader. Takes anything thrown, and `{code, values}` sent by a worker. */
export function errorText(error: unknown): string {
  const { code, values, message } = Object(error) as Partial<InputError>;
  // Whatever fails in such a browser, its connection and the link are not to blame.
  if (document.documentElement.dataset.browser === "old") return t("error.browser-too-old");
  if (hasMessage(`error.${code}`)) return t(`error.${code}`, withPlaceInWords(values));
  return t("error.unexpected", { detail: message ?? code ?? String(error) });
}

/** A lesson's `stops[11].step` is “step” of stop 11. */
function withPlaceInWords(values: Values = {}): Values {
  const [, list, number, entry] = /^(\w+)\[(\d+)\](?:\.([\w-]+))?/.exec(`${values.key}`) ?? [];
  if (!hasMessage(`error.lesson-place.${list}`)) return values;
  const item = t(`error.lesson-place.${list}`, { number });
  return { ...values, key: entry ? t("error.lesson-place.entry", { entry, item }) : item };
}

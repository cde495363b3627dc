import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { UNKNOWN_LANGUAGE } from "../bridge";
import { languageName, t } from "../messages";
import { page } from "../page";
import { type FoundIn, useFoundLanguage } from "./useFoundLanguage";

const LISTED = `af am ar az be bg bn bs ca cs cy da de el en es et eu fa fi fil fr ga gl gu ha he hi
  hr hu hy id ig is it ja ka kk km kn ko ku ky lt lv mk ml mn mr ms my ne nl no pa pl pt ro ru si sk
  sl so sq sr sv sw ta te th tk tr uk ur uz vi yo zh zu`.split(/\s+/);
const NO_TEXT: FoundIn = { engine: null, text: "" };
const OTHER = "other";
const TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i;

interface Props {
  value: string;
  onChange: (tag: string) => void;
  label?: string;
  /** For a label that only a screen reader needs. */
  hideLabel?: boolean;
  /** The name of a choice of no language, whose value is empty. */
  none?: string;
  /** The text in which the language is looked for, until one is chosen. */
  foundIn?: FoundIn;
  testId?: string;
}

/** A language from a list, or any other by its tag. */
export function LanguageField(props: Props): JSX.Element {
  const { value, foundIn = NO_TEXT } = props;
  const onChange = useFoundLanguage(foundIn, value, props.onChange);
  const [typed, setTyped] = useState<string | null>(null);
  const extra = [...LISTED, UNKNOWN_LANGUAGE].includes(value) ? null : value;
  const options = useMemo(() => {
    const { compare } = new Intl.Collator(page.language);
    return [...LISTED, ...(extra ? [extra] : [])]
      .map((tag) => ({ tag, name: languageName(tag) }))
      .sort((one, other) => compare(one.name, other.name))
      .map(({ tag, name }) => (
        <option key={tag} value={tag}>
          {name}
        </option>
      ));
  }, [extra]);
  const type = (text: string): void => {
    setTyped(text);
    if (TAG.test(text.trim())) onChange(new Intl.Locale(text.trim()).baseName);
  };
  return (
    <span class="language-field">
      <label>
        <span class={props.hideLabel ? "visually-hidden" : undefined}>
          {props.label ?? t("bring.language")}
        </span>
        <select
          value={typed === null ? value : OTHER}
          data-testid={props.testId}
          onChange={({ currentTarget: { value: chosen } }) => {
            setTyped(chosen === OTHER ? "" : null);
            if (chosen !== OTHER) onChange(chosen);
          }}
        >
          {props.none && <option value="">{props.none}</option>}
          {(props.foundIn || value === UNKNOWN_LANGUAGE) && (
            <option value={UNKNOWN_LANGUAGE}>{languageName(UNKNOWN_LANGUAGE)}</option>
          )}
          {options}
          <option value={OTHER}>{t("bring.other-language")}</option>
        </select>
      </label>
      {typed !== null && (
        <label>
          {t("bring.tag")}
          <input
            value={typed}
            size={7}
            autocapitalize="off"
            aria-invalid={!TAG.test(typed.trim())}
            onInput={(event) => type(event.currentTarget.value)}
          />
          <span class="note" aria-live="polite">
            {TAG.test(typed.trim()) ? languageName(value) : t("bring.tag-hint")}
          </span>
        </label>
      )}
    </span>
  );
}

import type { JSX } from "preact";
import { errorText, t } from "../messages";
import { Notice } from "./Notice";

/** Errors that trying again would only repeat: their message says what to change. */
const LASTING = /^(chunk-|window-|side-|model-|step-)/;

/** Why a piece of work failed, if it did. */
export function Failure({ of }: { of: { error: unknown; retry: () => void } }): JSX.Element | null {
  if (!of.error) return null;
  return (
    <Notice tone="error" testId="failure">
      {errorText(of.error)}{" "}
      {!LASTING.test((of.error as { code?: string }).code ?? "") && (
        <button type="button" class="small" onClick={of.retry}>
          {t("site.retry")}
        </button>
      )}
    </Notice>
  );
}

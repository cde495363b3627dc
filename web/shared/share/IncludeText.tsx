import type { JSX } from "preact";
import { t } from "../messages";
import { Checkbox, Notice } from "../ui";

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Whether the text has questions whose answers go with it. */
  hasAnswers?: boolean;
}

/** The one choice that governs every way of sharing in a dialog. */
export function IncludeText({ checked, onChange, hasAnswers }: Props): JSX.Element {
  return (
    <div class="stack include-text">
      <Checkbox label={t("share.include")} {...{ checked, onChange }} testId="share-include-text" />
      <Notice tone="warning" testId={checked ? "share-warning" : "share-settings-only"}>
        {t(checked ? "share.included" : "share.settings-only")}{" "}
        {checked && hasAnswers && t("share.answers")}
      </Notice>
    </div>
  );
}

import type { JSX } from "preact";
import { t } from "../../shared/messages";
import type { Caption } from "../../shared/share";
import { Fold } from "../../shared/ui";

export const NO_CAPTION: Caption = { title: "", note: "" };

export function isCaption(value: unknown): boolean {
  const { title, note } = Object(value);
  return typeof title === "string" && typeof note === "string";
}

/** The reader's own title and note, for whatever is saved from this page. */
export function CaptionFields(props: {
  caption: Caption;
  onChange: (caption: Caption) => void;
}): JSX.Element {
  const { caption, onChange } = props;
  const field = (name: keyof Caption) => ({
    value: caption[name],
    dir: "auto" as const,
    "data-testid": `caption-${name}`,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange({ ...caption, [name]: event.currentTarget.value }),
  });
  return (
    <Fold title={t("compare.caption.fold")} hint={caption.title} testId="caption">
      <label class="field">
        {t("compare.caption.title")}
        <input {...field("title")} />
      </label>
      <label class="field">
        {t("compare.caption.note")}
        <textarea rows={2} {...field("note")} />
      </label>
    </Fold>
  );
}

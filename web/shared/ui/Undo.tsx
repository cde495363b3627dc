import type { JSX } from "preact";
import { t } from "../messages";

/** Says what was just lost, and offers it back. */
export function Undo({ what, onUndo }: { what: string; onUndo: () => void }): JSX.Element {
  return (
    <p class="row note" role="status">
      {what}
      <button type="button" class="small" onClick={onUndo}>
        {t("ui.undo")}
      </button>
    </p>
  );
}

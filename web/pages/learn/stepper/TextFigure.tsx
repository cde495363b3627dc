import type { JSX } from "preact";
import { languagesOf } from "../../../shared/lesson";
import { languageName, t } from "../../../shared/messages";
import { useLearn } from "../context";
import { Reader } from "../reader/Reader";
import { inLanguage } from "../timeline/Timeline";

/** The whole training text, one column a language. */
export function TextFigure(): JSX.Element {
  const { timeline } = useLearn();
  return (
    <section class="card columns training-text" data-testid="training-text">
      {languagesOf(timeline.trained).map((language) => {
        const label = t("stepper.text", { language: languageName(language) });
        return (
          <div key={language}>
            <h2 class="label">{label}</h2>
            <Reader label={label} passages={inLanguage(timeline.trained, language)} follow />
          </div>
        );
      })}
    </section>
  );
}

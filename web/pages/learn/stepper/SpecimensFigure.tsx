import type { JSX } from "preact";
import { languagesOf } from "../../../shared/lesson";
import { languageName, t } from "../../../shared/messages";
import { useLearn } from "../context";
import { PassageChips } from "../reader/PassageChips";
import { Steady } from "../reader/Steady";
import type { Passage } from "../timeline/Passage";
import { inLanguage } from "../timeline/Timeline";

// Where the section on Turkish is shown, it takes the specimens beyond these.
export const SPECIMENS_BESIDE_WHY = 3;

/** A few words to watch, as they are split right now. */
export function SpecimensFigure(): JSX.Element | null {
  const { timeline, timelines } = useLearn();
  const { specimens } = timeline;
  if (!specimens.length) return null;
  const shown = (language: string): Passage[] =>
    inLanguage(specimens, language).slice(
      0,
      timelines.contrast && language === "tr" ? SPECIMENS_BESIDE_WHY : undefined,
    );
  const hasUnknown = languagesOf(specimens)
    .flatMap(shown)
    .some(({ cost }) => cost.unknown > 0);
  return (
    <section class="card" data-testid="specimens">
      <h2 class="label">{t("stepper.specimens")}</h2>
      <Steady resetOn={timeline}>
        {languagesOf(specimens).map((language) => (
          <div key={language} class="specimen-row">
            <span class="note">{languageName(language)}</span>
            <div class="specimens">
              {shown(language).map((passage, index) => (
                <PassageChips key={index} passage={passage} tiled />
              ))}
            </div>
          </div>
        ))}
        {hasUnknown && <p class="note unknown-note">{t("stepper.unknown")}</p>}
      </Steady>
    </section>
  );
}

import type { JSX } from "preact";
import { FileButton } from "../../../shared/bring";
import type { Engine } from "../../../shared/engine";
import { t } from "../../../shared/messages";
import {
  closeTokenizer,
  FILE_NAMES,
  Progress,
  Refusal,
  renameTokenizer,
  Tick,
  type TokenizerName,
  TokenizerPicker,
  useOpenedFiles,
  useTokenizerState,
} from "../../../shared/tokenizers";
import type { ViewProps } from "../view";
import type { Bills } from "./useBills";

/** Which tokenizers count: built in, the learner's, and from files. */
export function Tokenizers(props: ViewProps & { engine: Engine; bills: Bills }): JSX.Element {
  const { engine, bills, view, change } = props;
  const { open, refused } = useOpenedFiles(engine, (name) => bills.tickFile(name, true));
  const production = view.use.filter((name) => name !== "learner");
  const learner = view.use.filter((name) => name === "learner");
  const kind = bills.trainedStep === null ? "stand-in" : "trained";
  return (
    <>
      <TokenizerPicker
        value={production}
        onChange={(names) => change({ use: [...learner, ...names] })}
      >
        <Tick
          name="learner"
          label={t(`compare.learner.${kind}`)}
          detail={t("compare.learner.origin")}
          checked={learner.length > 0}
          onChange={(on) => change({ use: on ? ["learner", ...production] : production })}
        />
        {FILE_NAMES.map((name) => (
          <FileTick key={name} name={name} bills={bills} />
        ))}
        <FileButton small multiple onFiles={open} testId="tokenizer-file">
          {t("compare.open-tokenizer")}
        </FileButton>
      </TokenizerPicker>
      {refused.map((each) => (
        <Refusal key={each.onPattern} {...each} />
      ))}
    </>
  );
}

function FileTick({ name, bills }: { name: TokenizerName; bills: Bills }): JSX.Element | null {
  const state = useTokenizerState(name);
  if (state.label === undefined) return null;
  return (
    <Tick
      name={name}
      label={state.label}
      detail={<Progress state={state} />}
      checked={bills.files.includes(name)}
      disabled={state.status !== "ready"}
      onChange={(on) => bills.tickFile(name, on)}
    />
  );
}

/** For the card of a tokenizer from disk. Every model's file is named `tokenizer.json`. */
export function FileControls(props: {
  name: TokenizerName;
  label: string;
  bills: Bills;
}): JSX.Element {
  const { name, label, bills } = props;
  const close = (): void => {
    bills.tickFile(name, false);
    closeTokenizer(name);
  };
  return (
    <div class="row" data-no-image>
      <label class="check">
        {t("compare.file.name")}
        <input
          value={label}
          data-testid={`name-${name}`}
          onInput={(event) => renameTokenizer(name, event.currentTarget.value)}
        />
      </label>
      <button type="button" class="small quiet" data-testid={`close-${name}`} onClick={close}>
        {t("compare.file.close")}
      </button>
    </div>
  );
}

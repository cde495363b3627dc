import "./tokenizers.css";

export { chipTokens, count, DRAWN_TOKENS, ends, tokens } from "./ask";
export { openTokenizerFile, type TokenizerState, useTokenizer, useTokenizerState } from "./loading";
export { PRODUCTION, type ProductionName, type TokenizerName, tokenizerLabel } from "./names";
export type { Piece } from "./run/encoder";
export type { Counts } from "./run/questions";
export { Tick, TokenizerPicker } from "./TokenizerPicker";
export { TokenizerSelect } from "./TokenizerSelect";
export { Progress, TokenizerStatus } from "./TokenizerStatus";

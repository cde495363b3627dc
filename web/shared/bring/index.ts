import "./bring.css";

export { ColumnChooser } from "./ColumnChooser";
export { FileButton, useFileDrop } from "./FileButton";
export { FileStatus } from "./FileStatus";
export { fitsLimit, readBytes } from "./files";
export { LanguageField } from "./LanguageField";
export { PairsBox, type PairsReading, usePairsTable } from "./PairsBox";
export { TextBox } from "./TextBox";
export { TrainingTextBox } from "./TrainingTextBox";
export { WordListCheckbox, WordListEcho } from "./WordList";

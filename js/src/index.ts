export type { CandidateJson, CellJson, CountJson, Report, RuleJson, StepJson } from "../wasm/types.js";
export * from "./batch.js";
export type { Solutions } from "./cells.js";
export * from "./errors.js";
export * from "./making.js";
export type { Grid } from "./native.js";
export type * from "./options.js";
export * from "./pictures.js";
export * from "./single.js";

import type { StepJson } from "../wasm/types.js";
import type { Hint } from "./single.js";

/** Why a call on one puzzle has no answer. */
export class SudokuError extends Error {
  override readonly name = "SudokuError";

  /** What `explain` or `hint` would have returned, if it got part of the way, as on a draft with several solutions. */
  partial?: StepJson[] | Hint;

  /** `status` is `malformed`, `unsupported`, `invalid`, `unsolvable`, `multiple`, `stuck` or `limit`. */
  constructor(
    readonly status: string,
    message: string,
  ) {
    super(message);
  }
}

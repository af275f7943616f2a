/** Why a call on one puzzle has no answer. */
export class SudokuError extends Error {
  override readonly name = "SudokuError";

  /** `status` is `malformed`, `unsupported`, `invalid`, `unsolvable`, `multiple`, `stuck` or `limit`. */
  constructor(
    readonly status: string,
    message: string,
  ) {
    super(message);
  }
}

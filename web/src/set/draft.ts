import { Desk } from "../board/desk";
import { quick } from "../library/modules";
import { Kept } from "../storage/kept";
import { startingAt, withoutHistory } from "../storage/timeline";

/** The setter's puzzle. Starting on another is a step of its history, and so can be undone. */
export const draftDesk = new Desk(new Kept("ninefold-draft-2", startingAt(quick.blank("3x3")), withoutHistory));

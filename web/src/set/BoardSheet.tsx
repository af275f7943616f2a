// Starting on an empty board of any kind.
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t, type Text } from "../language/language";
import { menu, quick } from "../library/modules";
import { nameOf } from "../play/making";
import { Select, Sheet } from "../shell/widgets";
import { run } from "../task/task";
import { draftDesk as desk } from "./draft";
import { clear } from "./sketching";

const OTHER = "other";
const OVERLAPPING = "overlapping";

/** In the order in which the text of a board has them. */
const FIELDS: Record<string, [label: Text, example: string][]> = {
  [OTHER]: [
    ["Boxes (1x1 for none)", "2x3"],
    ["Rows and columns", "6x6"],
    ["Digits", "1..9"],
  ],
  [OVERLAPPING]: [
    ["Boxes", "3x3"],
    ["Top left cell of each grid", "r1c1,r7c7"],
  ],
};

export function BoardSheet({ isOpen }: { isOpen: Signal<boolean> }): JSX.Element {
  const chosen = useSignal("3x3");
  const fields = FIELDS[chosen.value];
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget).getAll("part").join(":").replaceAll(" ", "").replaceAll("×", "x");
    isOpen.value = false;
    run(() => desk.change(quick.blank(fields ? typed.toLowerCase() : chosen.value)));
    clear();
  };
  const usual = menu().boards.map(([title, shape]) => [shape, nameOf(title)] as const);
  return (
    <Sheet title={t("New board")} isOpen={isOpen}>
      <form onSubmit={submit}>
        <Select
          label={t("Size")}
          value={chosen.value}
          options={[...usual, [OTHER, t("Another size or other digits")], [OVERLAPPING, t("Other overlapping grids")]]}
          onChange={(own) => (chosen.value = own)}
        />
        {fields?.map(([label, example]) => (
          <label key={label} class="field">
            <span>{t(label)}</span>
            <input name="part" defaultValue={example} required />
          </label>
        ))}
        <button class="primary">{t("Start")}</button>
      </form>
    </Sheet>
  );
}

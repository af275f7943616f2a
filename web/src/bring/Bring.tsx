// A puzzle from elsewhere. This is the only place where a player changes givens.
import { useSignal } from "@preact/signals";
import type { Board } from "ninefold/play";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import { isPuzzle } from "../board/desk";
import { digitOf, focusBoard, useKeys } from "../board/keys";
import { Legend } from "../board/Legend";
import { Pad, UndoAndRedo } from "../board/Pad";
import { t } from "../language/language";
import { menu, quick } from "../library/modules";
import { play } from "../play/address";
import { nameOf } from "../play/making";
import { go } from "../routes";
import { draftDesk } from "../set/draft";
import { Screen } from "../shell/Screen";
import { Button, type Choice, Icon, IconButton, Menu, Select, Sheet } from "../shell/widgets";
import { askToSolve, diagnose } from "../task/help";
import { Panel } from "../task/Panel";
import { alternative, engine, run, wait } from "../task/task";
import { bring, broughtDesk as desk, collection, picture, placeInFile } from "./draft";
import { open } from "./loading";
import { Picker } from "./Picker";
import { confirmed, goToNextDoubt, Review } from "./Review";

function isReviewing(): boolean {
  return picture.value !== undefined && desk.board.value.doubtful !== undefined;
}

/** A digit stays of the kind that its cell has. Typing goes on to the next cell, or to the next doubt. */
function type(digit: number): void {
  const { cursor } = desk;
  const board = desk.board.value;
  const wasDoubtful = board.doubtful?.includes(cursor);
  desk.change(confirmed(quick.write(board, [cursor], digit, board.entries[cursor] ? "entries" : "givens")));
  if (!isReviewing()) desk.choose(Math.min(cursor + 1, board.givens.length - 1));
  else if (wasDoubtful) goToNextDoubt();
}

/** On an empty cell, it takes back the digit that was just typed. */
function backspace(): void {
  const { givens, entries } = desk.board.value;
  const isEmpty = !givens[desk.cursor] && !entries[desk.cursor];
  if (isEmpty && !isReviewing()) desk.choose(Math.max(desk.cursor - 1, 0));
  desk.change(confirmed(quick.write(desk.board.value, [desk.cursor], 0, "givens")));
}

function onKey(event: KeyboardEvent): boolean {
  const digit = event.key === " " ? 0 : digitOf(event, desk.board.value.symbols);
  if (digit === undefined) return false;
  if (event.key === "Backspace") backspace();
  else type(digit);
  focusBoard();
  return true;
}

/** Makes a given the player's own, or the reverse. */
function swapKind(): void {
  const { cursor } = desk;
  const board = desk.board.value;
  const [given = 0, entry = 0] = [board.givens[cursor], board.entries[cursor]];
  const swapped = quick.write(board, [cursor], entry, "givens");
  desk.change(given ? quick.write(swapped, [cursor], given, "entries") : swapped);
}

function startGame(): void {
  const { doubtful, ...rest } = desk.board.value;
  const board: Board = doubtful?.length ? { ...rest, doubtful } : rest;
  run(async () => {
    const outcome = await wait(engine.playing.solve(board));
    if (["unique", "unsupported"].includes(outcome.status)) return play(board);
    diagnose(outcome);
    alternative.value = { label: t("Play it anyway"), run: () => play(board) };
  });
}

/** The sum of the cage that has the cursor, since a picture may have it wrong. */
function CageSum(): JSX.Element | null {
  const { rules = [] } = desk.board.value;
  const { indexOf } = desk.drawing.value;
  const hasCursor = (cells: unknown): boolean =>
    Array.isArray(cells) && cells.some((cell) => indexOf(cell) === desk.cursor);
  const index = rules.findIndex(({ rule, cells }) => rule === "cage" && hasCursor(cells));
  const cage = rules[index];
  if (!cage) return null;
  const change = (text: string): void => {
    const board = { ...desk.board.value, rules: rules.with(index, { ...cage, sum: Number(text) }) };
    if (/^\d{1,3}$/.test(text)) desk.change(board);
  };
  return (
    <input
      key={index}
      class="sum"
      aria-label={t("Sum")}
      inputMode="numeric"
      value={String(cage.sum ?? "")}
      onChange={(event) => change(event.currentTarget.value.trim())}
    />
  );
}

function PasteSheet(): JSX.Element {
  const isOpen = useSignal(false);
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    isOpen.value = false;
    open(String(new FormData(event.currentTarget).get("text")));
  };
  return (
    <>
      <Button label={t("Paste")} onClick={() => (isOpen.value = true)} />
      <Sheet title={t("Paste")} isOpen={isOpen}>
        <form onSubmit={submit}>
          <textarea
            name="text"
            rows={5}
            autofocus
            aria-label={t("A puzzle as text")}
            placeholder={t("A line, a grid or a link")}
            spellcheck={false}
          />
          <button class="primary">{t("Load")}</button>
        </form>
      </Sheet>
    </>
  );
}

function FileChooser(): JSX.Element | null {
  const place = placeInFile(desk.board.value);
  if (!collection.value || place < 0) return null;
  const { boards, numbers } = collection.value;
  const options = numbers.map((number, index) => [String(index), t("Puzzle {}", number)] as const);
  return (
    <Select
      isBare
      label={t("Puzzle of the file")}
      value={String(place)}
      options={options}
      onChange={(index) => bring(boards[Number(index)] ?? desk.board.value)}
    />
  );
}

function Actions(): JSX.Element {
  const board = desk.board.value;
  if (isReviewing() && board.doubtful?.length) {
    const confirm = (): void => {
      desk.change(confirmed(board));
      goToNextDoubt();
    };
    return (
      <>
        {board.doubtful.includes(desk.cursor) ? (
          <Button isPrimary label={t("{} is right", desk.drawing.value.nameOf(desk.cursor))} onClick={confirm} />
        ) : (
          <Button isPrimary label={t("Next doubt")} onClick={goToNextDoubt} />
        )}
        <Button label={t("All match")} onClick={() => desk.change({ ...board, doubtful: [] })} />
      </>
    );
  }
  return (
    <>
      <Button isPrimary label={t("Play")} isOff={!isPuzzle(board)} onClick={startGame} />
      <Button label={t("Solve")} isOff={!isPuzzle(board)} onClick={() => askToSolve(board)} />
    </>
  );
}

function Advice(): JSX.Element {
  const { text } = desk.clashes.value;
  const doubts = desk.board.value.doubtful?.length ?? 0;
  const ofPicture =
    doubts > 0
      ? t("Cells to confirm: {}. Type over any that is wrong.", doubts)
      : t("Compare it with the picture, and type over any cell that is wrong.");
  return (
    <>
      <p id="status" role="status" class="bad">
        {text && `${t("Clash")}: ${text}.`}
      </p>
      <p class="note">
        {isReviewing()
          ? ofPicture
          : t("Type the givens in reading order, with 0 or space for a blank. Or paste the puzzle, or drop a file.")}
      </p>
      <Legend drawing={desk.drawing.value} />
    </>
  );
}

export function Bring(): JSX.Element {
  useKeys(desk, { onKey, onExtend: () => {} });
  const board = desk.board.value;
  const shape = board.shape ?? `${board.boxRows}x${board.boxColumns}`;
  const sizes = new Map([[shape, shape], ...menu().boards.map(([title, own]) => [own, nameOf(title)] as const)]);
  const hasDigit = board.givens[desk.cursor] || board.entries[desk.cursor];
  const toSet = (): void => {
    draftDesk.change({ ...board, doubtful: undefined });
    go("#set");
  };
  const choices: Choice[] = [
    [t("Empty the board"), () => bring(quick.blank(shape))],
    [t("Change its rules in Set"), toSet],
  ];
  const bar = (
    <>
      <FileChooser />
      <Menu choices={choices}>
        <Select label={t("Size")} value={shape} options={[...sizes]} onChange={(own) => bring(quick.blank(own))} />
      </Menu>
    </>
  );
  return (
    <Screen name={`bring ${isReviewing() ? "reviewing" : ""}`} title={t("Bring a puzzle")} bar={bar}>
      <BoardView board={board} desk={desk} doubtful={board.doubtful} />
      <div class="beside">
        {isReviewing() && <Review picture={picture.value ?? ""} />}
        <Panel drawing={desk.drawing.value} actions={<Actions />}>
          <Advice />
        </Panel>
      </div>
      <div class="controls">
        <div class="tools">
          <UndoAndRedo desk={desk} />
          {isReviewing() || board.entries.some(Boolean) ? (
            <>
              <Button
                label={t(board.entries[desk.cursor] ? "Make it a given" : "Make it mine")}
                isOff={!hasDigit}
                onClick={swapKind}
              />
              <CageSum />
            </>
          ) : (
            <PasteSheet />
          )}
          <Picker id="file" class="icon">
            <Icon name="bring" />
            <span class="unseen">{t("Open a file")}</span>
          </Picker>
          <Picker id="camera" class="icon" isCamera>
            <Icon name="camera" />
            <span class="unseen">{t("Take a photo")}</span>
          </Picker>
          <IconButton icon="erase" label={t("Erase")} onClick={backspace} />
        </div>
        <Pad desk={desk} layer="givens" onDigit={type}>
          <IconButton icon="blank" label={t("Blank")} onClick={() => type(0)} />
        </Pad>
      </div>
    </Screen>
  );
}

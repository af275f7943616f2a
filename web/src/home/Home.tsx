import { useSignal } from "@preact/signals";
import type { Board } from "ninefold/play";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Thumbnail } from "../board/BoardView";
import { Picker } from "../bring/Picker";
import { language, t, type Text } from "../language/language";
import { menu, quick } from "../library/modules";
import { play } from "../play/address";
import { type Game, games, isFinished, remove } from "../play/games";
import { dailyGame, nameOf, newGame, playDaily, titleOfGame, today, wish } from "../play/making";
import { settings } from "../shell/settings";
import { SettingsView } from "../shell/SettingsView";
import { Button, Icon, IconButton, type IconName, Menu, type Option, Select } from "../shell/widgets";
import { engine, followUp, isBusy, message, reset, say } from "../task/task";
import { timeOf } from "../words";

/** The list grows by this many. */
const GAMES_SHOWN = 5;

const OTHER_SCREENS: [IconName, Text, Text][] = [
  ["bring", "Bring a puzzle", "Type it, paste it, or open a file"],
  ["learn", "Learn", "A lesson and practice for each technique"],
  ["set", "Set a puzzle", "Draw any rule, and see what it leaves open"],
];

function filledOf(board: Board): string {
  if (isFinished(board)) return t(quick.clashes(board).isUnconfirmed ? "The grid is full" : "Solved");
  const empty = board.givens.filter((given) => !given).length;
  return t("{} of {} cells", board.entries.filter(Boolean).length, empty);
}

function progressOf({ board, seconds }: Game): string {
  const filled = filledOf(board);
  return settings.value.showsClock ? `${filled} · ${timeOf(seconds)}` : filled;
}

function GameRow({ game }: { game: Game & { id: string } }): JSX.Element {
  const title = titleOfGame(game);
  const onRemove = (): void => {
    // One Undo brings back all that were deleted in a row.
    const undoEarlier = message.value?.title === t("Deleted") ? followUp.value?.run : reset;
    const putBack = remove(game.id);
    say(t("Deleted"), `${title}, ${progressOf(game)}`);
    const undo = (): void => {
      putBack();
      undoEarlier?.();
    };
    followUp.value = { label: t("Undo"), run: undo };
  };
  return (
    <li>
      <button class="game" onClick={() => play(game.board)}>
        <Thumbnail board={game.board} />
        <span>
          <strong>{title}</strong>
          <span class="note">{progressOf(game)}</span>
          <span class="note">{new Date(game.opened).toLocaleDateString(language.value, { dateStyle: "medium" })}</span>
        </span>
      </button>
      <IconButton icon="bin" label={t("Delete {}", title)} onClick={onRemove} />
    </li>
  );
}

function Games(): JSX.Element | null {
  const count = useSignal(GAMES_SHOWN);
  if (games.value.length === 0) return null;
  return (
    <section class="card games">
      <h2>{t("Your games")}</h2>
      <ul>
        {games.value.slice(0, count.value).map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      {games.value.length > count.value && (
        <Button label={t("Show more")} onClick={() => (count.value += GAMES_SHOWN)} />
      )}
    </section>
  );
}

function NewGame(): JSX.Element {
  const { levels, variants, gridRules, boards } = menu();
  const { shape, level, kind = "" } = wish.value;
  const named = (name: string): Option => [name, nameOf(name)];
  const change = (key: "shape" | "level" | "kind") => (value: string) =>
    wish.update((own) => ({ ...own, [key]: value || undefined }));
  const daily = dailyGame();
  return (
    <section class="card">
      <h2>{t("Play")}</h2>
      <button class="way" onClick={playDaily}>
        <Icon name="day" />
        <span>
          <strong>{t("Today's puzzle")}</strong>
          <span class="note">{[nameOf(today().level), daily && progressOf(daily)].filter(Boolean).join(" · ")}</span>
        </span>
      </button>
      <div class="fields">
        <Select label={t("Level")} value={level} options={levels.map(named)} onChange={change("level")} />
        <Select
          label={t("Kind")}
          value={kind}
          options={[["", t("Classic")], ...[...variants, ...gridRules].map(named)]}
          onChange={change("kind")}
        />
        <Select
          label={t("Size")}
          value={shape}
          options={boards.map(([title, own]) => [own, nameOf(title)])}
          onChange={change("shape")}
        />
      </div>
      <Button isPrimary label={t("New puzzle")} onClick={() => newGame(wish.value)} />
    </section>
  );
}

/** It floats over the foot of the screen, so it is in sight wherever the list is scrolled to. */
function Notice(): JSX.Element {
  const shown = message.value;
  return (
    <div class="notice" role="status">
      {isBusy.value && <Button label={t("Working… Cancel")} onClick={() => engine.cancel()} />}
      {shown && (
        <>
          <div class="message">
            <h2 class={shown.tone}>{shown.title}</h2>
            <p>{shown.text}</p>
          </div>
          {followUp.value && <Button label={followUp.value.label} onClick={followUp.value.run} />}
          <IconButton icon="close" label={t("Close")} onClick={reset} />
        </>
      )}
    </div>
  );
}

export function Home(): JSX.Element {
  useLayoutEffect(() => void (document.title = "ninefold"), []);
  return (
    <main class="page home">
      <div class="bar">
        <h1 class="brand">ninefold</h1>
        <Menu choices={[]}>
          <SettingsView />
        </Menu>
      </div>
      <p class="lead">{t("Sudoku with hints that teach. Nothing leaves your browser.")}</p>
      <div class="columns">
        <div>
          <NewGame />
          <nav class="card" aria-label={t("More to do")}>
            <Picker id="camera" class="way" isCamera>
              <Icon name="camera" />
              <span>
                <strong>{t("Take a photo")}</strong>
                <span class="note">{t("Stuck on paper or in an app? Start from there")}</span>
              </span>
            </Picker>
            {OTHER_SCREENS.map(([screen, title, about]) => (
              <a key={screen} class="way" href={`#${screen}`}>
                <Icon name={screen} />
                <span>
                  <strong>{t(title)}</strong>
                  <span class="note">{t(about)}</span>
                </span>
              </a>
            ))}
          </nav>
        </div>
        <Games />
      </div>
      <Notice />
    </main>
  );
}

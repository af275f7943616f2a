// The list of techniques, and the lesson of one.
import { useSignal } from "@preact/signals";
import type { Board } from "ninefold/play";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { drawingOf } from "../board/drawing";
import { t } from "../language/language";
import { quick } from "../library/modules";
import { play } from "../play/address";
import { games, inHand, isFinished } from "../play/games";
import { go } from "../routes";
import { Screen } from "../shell/Screen";
import { Button, Icon } from "../shell/widgets";
import { listSteps } from "../task/help";
import { Panel } from "../task/Panel";
import { showSteps } from "../task/stepping";
import { engine, run, wait } from "../task/task";
import { CHAPTERS, exampleOf, type Lesson, LESSONS } from "./lessons";

function Contents(): JSX.Element {
  useLayoutEffect(() => void (document.title = `${t("Learn")} · ninefold`), []);
  return (
    <main class="page">
      <div class="bar">
        <a class="icon" href="#home" aria-label={t("Home")}>
          <Icon name="home" />
        </a>
        <h1>{t("Learn")}</h1>
      </div>
      <p class="lead">
        {t("Each technique has a drawn example, and positions to practise on.")}{" "}
        <a href="#watch">{t("Watch a textbook method")}</a>
      </p>
      <div class="chapters" lang="en">
        {CHAPTERS.map(({ title, lessons }) => (
          <section key={title} class="card">
            <h2>{title}</h2>
            <ul class="chips">
              {lessons.map(({ name, title }) => (
                <li key={name}>
                  <a href={`#learn/${name}`}>{title}</a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </main>
  );
}

function LessonView({ lesson }: { lesson: Lesson }): JSX.Element {
  const board = useSignal<Board>(quick.blank("3x3"));
  useLayoutEffect(() => {
    run(async () => {
      const example = await exampleOf(lesson);
      board.value = example;
      const { steps } = await wait(engine.playing.steps(example, lesson.name));
      showSteps({ kind: "hint", steps: steps.slice(0, 1) });
    });
  }, []);
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const game = games.value.find((own) => !isFinished(own.board));
  const findInGame = (own: Board): void => {
    play(own);
    if (inHand.value) listSteps(inHand.value.desk, lesson.name);
  };
  const actions = (
    <>
      <Button isPrimary label={t("Practise")} onClick={() => go(`#practise/${lesson.name}`)} />
      {game && <Button label={t("Find in my game")} onClick={() => findInGame(game.board)} />}
      {next && <Button label={t("Next lesson")} onClick={() => go(`#learn/${next.name}`)} />}
    </>
  );
  const idea = (
    <p class="idea" lang="en">
      {lesson.idea}
    </p>
  );
  return (
    <Screen name="lesson" title={lesson.title} up="#learn">
      <BoardView board={board.value} />
      <Panel drawing={drawingOf(board.value)} standing={idea} actions={actions} isFixed>
        <p class="advice" lang="en">
          {lesson.advice}
        </p>
      </Panel>
    </Screen>
  );
}

export function Learn({ topic }: { topic?: string }): JSX.Element {
  const lesson = LESSONS.find(({ name }) => name === topic);
  return lesson ? <LessonView lesson={lesson} /> : <Contents />;
}

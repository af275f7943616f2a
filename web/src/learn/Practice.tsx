// A position in which to find one technique. It is no game, and touches none.
import { signal } from "@preact/signals";
import type { Board, Judged } from "ninefold/play";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Desk } from "../board/desk";
import { t, type Text } from "../language/language";
import { Engine } from "../library/engine";
import { quick } from "../library/modules";
import { newSeed } from "../play/making";
import { useWriting } from "../play/Writing";
import { Screen } from "../shell/Screen";
import { Button } from "../shell/widgets";
import { startingAt, type Timeline } from "../storage/timeline";
import { Panel } from "../task/Panel";
import { showSteps } from "../task/stepping";
import { engine, followUp, overlay, run, say, wait } from "../task/task";
import { Learn } from "./Learn";
import { exampleOf, type Lesson, LESSONS } from "./lessons";

const VERDICTS: Record<Judged["verdict"], Text> = {
  nothing: "Nothing to judge yet",
  wrong: "Not quite",
  other: "True, but keep looking",
  part: "Nearly there",
  right: "You found it",
};

class Exercise {
  private readonly timeline = signal(startingAt(quick.blank("3x3")));
  readonly desk: Desk;
  /** The position as it was set, and whether the technique places a digit in it. */
  readonly start = signal<{ board: Board; places: boolean } | undefined>(undefined);
  /** It makes new puzzles in the background, which for a rare technique takes long. */
  private readonly maker = new Engine();
  private fresh: Board | undefined;
  private isMaking = false;

  constructor(private readonly lesson: Lesson) {
    const { timeline } = this;
    this.desk = new Desk<Timeline>({
      get value() {
        return timeline.value;
      },
      update: (change) => (timeline.value = change(timeline.value)),
    });
  }

  /** A new puzzle if one is ready, and else the lesson's own in disguise, so that nobody waits. */
  next(): void {
    run(async () => {
      const board = this.fresh ?? (await wait(engine.solving.disguised(await exampleOf(this.lesson), newSeed())));
      const { steps } = await wait(engine.playing.steps(board, this.lesson.name));
      this.timeline.value = startingAt(board);
      this.start.value = { board, places: !!steps[0]?.placements.length };
      this.fresh = undefined;
      if (this.lesson.isClassic && !this.isMaking) this.makeAnother();
    });
  }

  private makeAnother(): void {
    this.isMaking = true;
    const keep = (board: Board): void => {
      this.fresh = board;
      this.isMaking = false;
    };
    this.maker.solving.practice(this.lesson.name, newSeed()).then(keep, () => {});
  }

  judge(start: Board): void {
    run(async () => {
      const { verdict, text, cells } = await wait(engine.solving.judge(start, this.desk.board.value, this.lesson.name));
      overlay.value = { faults: cells };
      say(t(VERDICTS[verdict]), text, verdict === "right" ? "good" : verdict === "wrong" ? "bad" : undefined);
      if (verdict === "right" && this.lesson.isClassic)
        followUp.value = { label: t("Another"), run: () => this.next() };
    });
  }

  reveal(start: Board): void {
    run(async () =>
      showSteps({ kind: "choices", steps: (await wait(engine.playing.steps(start, this.lesson.name))).steps }),
    );
  }

  stop(): void {
    this.maker.cancel();
  }
}

function Attempt({
  exercise,
  lesson,
  start,
}: {
  exercise: Exercise;
  lesson: Lesson;
  start: { board: Board; places: boolean };
}): JSX.Element {
  const { board, controls } = useWriting(exercise.desk, { usualMode: start.places ? "entries" : "marks" });
  const task = t(
    start.places
      ? "Find the {}, and write the digit that it gives."
      : "Find the {}, and take away the marks that it rules out.",
    lesson.title,
  );
  const actions = (
    <>
      <Button isPrimary label={t("Check")} onClick={() => exercise.judge(start.board)} />
      <Button label={t("Show me")} onClick={() => exercise.reveal(start.board)} />
      {lesson.isClassic && <Button label={t("Another")} onClick={() => exercise.next()} />}
    </>
  );
  return (
    <>
      {board}
      <Panel drawing={exercise.desk.drawing.value} standing={<p id="task">{task}</p>} actions={actions}>
        <p class="note" lang="en">
          {lesson.idea}
        </p>
      </Panel>
      {controls}
    </>
  );
}

function PracticeView({ lesson }: { lesson: Lesson }): JSX.Element {
  const exercise = useMemo(() => new Exercise(lesson), []);
  useLayoutEffect(() => {
    exercise.next();
    return () => exercise.stop();
  }, []);
  const start = exercise.start.value;
  return (
    <Screen name="practice" title={lesson.title} up={`#learn/${lesson.name}`}>
      {start ? (
        <Attempt key={start.places} exercise={exercise} lesson={lesson} start={start} />
      ) : (
        <Panel drawing={exercise.desk.drawing.value} />
      )}
    </Screen>
  );
}

export function Practice({ topic }: { topic?: string }): JSX.Element {
  const lesson = LESSONS.find(({ name }) => name === topic);
  return lesson ? <PracticeView lesson={lesson} /> : <Learn />;
}

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { stepper } from "../state/task";
import { BoardView } from "./BoardView";
import { Controls } from "./Controls";
import { Help } from "./Help";
import { PhotoCard } from "./PhotoCard";
import { PracticeCard } from "./PracticeCard";
import { PuzzleCard } from "./PuzzleCard";
import { RulesCard } from "./RulesCard";
import { Status } from "./Status";
import { WatchCard } from "./WatchCard";

/** A phone has room for about this many characters beside the pad. */
const SHORT_TEXT = 110;

/** On a phone, the words of long steps then take the place of the pad. */
const isReading = computed(() => {
  const { kind, steps = [] } = stepper.value ?? {};
  return kind === "path" || steps.some(({ text }) => text.length > SHORT_TEXT);
});

/** Nothing here changes size with a message, so no button moves under the pointer. */
export function Page(): JSX.Element {
  return (
    <main class={isReading.value ? "reading" : ""}>
      <div class="heading">
        <h1>ninefold</h1>
        <Status />
      </div>
      <BoardView />
      <div class="panel">
        <Controls />
        <div class="side">
          <Help />
          <div class="cards">
            <PhotoCard />
            <RulesCard />
            <PuzzleCard />
            <PracticeCard />
            <WatchCard />
          </div>
        </div>
      </div>
    </main>
  );
}

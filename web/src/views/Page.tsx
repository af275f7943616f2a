import type { JSX } from "preact";
import { BoardView } from "./BoardView";
import { Controls } from "./Controls";
import { Help } from "./Help";
import { PhotoCard } from "./PhotoCard";
import { PracticeCard } from "./PracticeCard";
import { PuzzleCard } from "./PuzzleCard";
import { RulesCard } from "./RulesCard";
import { Status } from "./Status";
import { WatchCard } from "./WatchCard";

/** Nothing here changes size with a message, so no button moves under the pointer. */
export function Page(): JSX.Element {
  return (
    <main>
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

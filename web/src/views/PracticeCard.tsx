import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { listSteps } from "../actions/help";
import { menu, practise } from "../actions/making";
import { Card, Select } from "./widgets";

export function PracticeCard(): JSX.Element {
  const technique = useSignal("x-wing");
  const title = new Map(menu.techniques).get(technique.value) ?? "";
  return (
    <Card title="Learn a technique">
      <div class="row">
        <Select label="Technique" value={technique} options={menu.techniques} />
        <button onClick={() => practise(technique.value, title)}>Practise</button>
        <button onClick={() => listSteps(technique.value)}>Find it here</button>
      </div>
    </Card>
  );
}

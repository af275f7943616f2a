// The frame of a screen: a bar with its title, and under it a board with its panel and its controls.
import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../language/language";
import { isReading, stepper } from "../task/task";
import { Icon } from "./widgets";

const isStepping = computed(() => stepper.value !== undefined);

interface ScreenProps {
  /** Its class. */
  name: string;
  title: string;
  /** The address of the screen above it. */
  up?: string;
  /** What the bar has after the title. */
  bar?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({ name, title, up = "#home", bar, children }: ScreenProps): JSX.Element {
  useLayoutEffect(() => void (document.title = `${title} · ninefold`), [title]);
  return (
    <main class={`screen ${name} ${isReading.value ? "reading" : ""} ${isStepping.value ? "stepping" : ""}`}>
      <div class="bar">
        <a class="icon" href={up} aria-label={t(up === "#home" ? "Home" : "Back to the lessons")}>
          <Icon name={up === "#home" ? "home" : "back"} />
        </a>
        <h1>{title}</h1>
        {bar}
      </div>
      {children}
    </main>
  );
}

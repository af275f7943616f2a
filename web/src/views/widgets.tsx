// Small parts that several views use.
import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  blank: "M5 11v5h14v-5",
  close: "M6 6l12 12M18 6 6 18",
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  isOff?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, isOff, onClick }: IconButtonProps): JSX.Element {
  return (
    <button class="icon" aria-label={label} title={label} aria-disabled={isOff} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface SelectProps {
  label: string;
  value: Signal<string>;
  options: (readonly [value: string, title: string])[];
}

export function Select({ label, value, options }: SelectProps): JSX.Element {
  return (
    <select aria-label={label} value={value.value} onChange={(event) => (value.value = event.currentTarget.value)}>
      {options.map(([own, title]) => (
        <option key={own} value={own}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

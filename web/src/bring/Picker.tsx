import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { open } from "./loading";

interface PickerProps {
  id: string;
  class?: string;
  isCamera?: boolean;
  children: ComponentChildren;
}

/** A button that opens a file, or takes a photo. */
export function Picker({ id, isCamera, children, class: look }: PickerProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) open("", file);
    // The same file may be chosen again.
    currentTarget.value = "";
  };
  const camera = isCamera && ({ accept: "image/*", capture: "environment" } as const);
  return (
    <>
      <button class={look} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input id={id} ref={input} type="file" hidden onChange={onChange} {...camera} />
    </>
  );
}

import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Home } from "../home/Home";
import { t } from "../language/language";
import { Play } from "../play/Play";
import { route } from "../routes";
import { ignoreStrayTaps } from "./widgets";

type View = ComponentType<{ topic?: string }>;

/** A player does not wait for these. */
const LATER = {
  bring: async (): Promise<View> => (await import("../bring/Bring")).Bring,
  set: async (): Promise<View> => (await import("../set/Setter")).Setter,
  learn: async (): Promise<View> => (await import("../learn/Learn")).Learn,
  practise: async (): Promise<View> => (await import("../learn/Practice")).Practice,
  watch: async (): Promise<View> => (await import("../learn/Watch")).Watch,
};

function Later({ screen, topic }: { screen: keyof typeof LATER; topic?: string }): JSX.Element | null {
  const loaded = useSignal<{ View?: View } | undefined>(undefined);
  useLayoutEffect(() => {
    LATER[screen]().then(
      (View) => (loaded.value = { View }),
      () => (loaded.value = {}),
    );
  }, []);
  if (!loaded.value) return null;
  const { View } = loaded.value;
  return View ? (
    <View topic={topic} />
  ) : (
    <p id="starting" role="alert">
      {t("This screen could not be fetched. Reload the page when you are online.")}
    </p>
  );
}

export function App(): JSX.Element {
  const { screen, topic } = route.value;
  useLayoutEffect(() => document.addEventListener("click", ignoreStrayTaps, true), []);
  if (screen === "home") return <Home />;
  return screen === "play" ? <Play /> : <Later key={`${screen}/${topic}`} screen={screen} topic={topic} />;
}

import type { JSX } from "preact";
import { language, LANGUAGES, t } from "../language/language";
import { set, settings } from "./settings";
import { Select, Switch } from "./widgets";

export function SettingsView(): JSX.Element {
  const { showsClock, isDigitFirst, shadesHouses } = settings.value;
  return (
    <div class="settings">
      <Switch label={t("Show the clock")} isOn={showsClock} onChange={(showsClock) => set({ showsClock })} />
      <Switch
        label={t("Digit first, then cells")}
        isOn={isDigitFirst}
        onChange={(isDigitFirst) => set({ isDigitFirst })}
      />
      <Switch
        label={t("Shade the row, column and box")}
        isOn={shadesHouses}
        onChange={(shadesHouses) => set({ shadesHouses })}
      />
      <Select
        label={t("Language")}
        value={language.value}
        options={Object.entries(LANGUAGES)}
        onChange={(own) => set({ language: own })}
      />
    </div>
  );
}

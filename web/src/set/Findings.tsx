// What the survey has found, and the list of the draft's rules.
import type { Counted, Suggestion } from "ninefold/play";
import type { JSX } from "preact";
import { language, t } from "../language/language";
import { Button, IconButton, Switch } from "../shell/widgets";
import { sentence } from "../words";
import { draftDesk as desk } from "./draft";
import { edit, listed, removeRule, sketch } from "./sketching";
import { showsCandidates, survey } from "./survey";

function countInWords({ solutions, isExact }: Counted): string {
  if (solutions <= 1) return t(solutions === 0 ? "No solution" : "One solution");
  return t(isExact ? "{} solutions" : "{} solutions or more", solutions.toLocaleString(language.value));
}

export function Count(): JSX.Element {
  const { counted, error } = survey.value;
  const tone = { 0: "bad", 1: "good" }[counted?.solutions ?? 2];
  return (
    <span id="status" role="status" class={tone}>
      {counted ? countInWords(counted) : error ? "" : t("Counting…")}
    </span>
  );
}

function Suggestions({ suggestions }: { suggestions: Suggestion[] }): JSX.Element {
  const { nameOf, labels } = desk.drawing.value;
  const add = ({ cell, digit }: Suggestion): void => {
    desk.choose(cell);
    desk.write(digit, "givens");
  };
  return (
    <div class="chips" role="group" aria-label={t("Givens that leave fewest solutions")}>
      <span class="note">{t("Givens that leave fewest solutions")}</span>
      {suggestions.map((own) => (
        <Button
          key={`${own.cell} ${own.digit}`}
          label={`${nameOf(own.cell)}=${labels[own.digit - 1]} → ${own.left.solutions}`}
          onClick={() => add(own)}
        />
      ))}
    </div>
  );
}

function RuleList(): JSX.Element {
  const { impossible = [], redundant } = survey.value;
  return (
    <ul class="listed" aria-label={t("Rules")}>
      {listed.value.map(({ title }, index) => (
        <li key={index}>
          <button class="quiet" lang="en" aria-pressed={sketch.value.replaces === index} onClick={() => edit(index)}>
            {sentence(title).slice(0, -1)}
          </button>
          {impossible.includes(index) && <span class="bad">{t("impossible")}</span>}
          {redundant?.rules.includes(index) && <span class="note">{t("not needed")}</span>}
          <IconButton icon="bin" label={t("Delete {}", title)} onClick={() => removeRule(index)} />
        </li>
      ))}
    </ul>
  );
}

export function Findings(): JSX.Element {
  const { error, impossible = [], redundant, suggestions = [] } = survey.value;
  const clash = desk.clashes.value.text;
  const exact = suggestions.filter(({ left }) => left.isExact);
  return (
    <>
      {(clash ?? error) && <p class="bad">{clash ? `${t("Clash")}: ${clash}.` : error}</p>}
      {impossible.map((index) => (
        <p key={index} class="bad">
          {t("No digits can meet this: {}.", listed.value[index]?.title ?? "")}
        </p>
      ))}
      {!!redundant?.givens.length && <p class="note">{t("Any one of the faint givens could go.")}</p>}
      {exact.length > 0 && <Suggestions suggestions={exact} />}
      <Switch
        label={t("Show true candidates")}
        isOn={showsCandidates.value}
        onChange={(isOn) => (showsCandidates.value = isOn)}
      />
      <RuleList />
    </>
  );
}

import { useState } from "preact/hooks";
import type { RuleEntry, ScenarioView } from "../model";
import { Sign } from "../parts/Icon";
import { Markdown } from "../parts/Markdown";
import { Citation } from "../parts/Source";

type Open = (button: HTMLElement, name: string, rule?: string) => void;

const FIRST_SCENARIOS = 3;

function KindTag({ scenario: { kind, difficulty } }: { scenario: ScenarioView }) {
  return (
    <span class="tq-kind-tag" data-kind={kind}>
      {difficulty ? `${kind}, ${difficulty}` : kind}
    </span>
  );
}

function Rule({ entry: { rule, scenarios }, open }: { entry: RuleEntry; open: Open }) {
  const [whole, showWhole] = useState(scenarios.length <= FIRST_SCENARIOS);
  const shown = whole ? scenarios : scenarios.slice(0, FIRST_SCENARIOS - 1);
  return (
    <li class="tq-found-rule" data-rule={rule.id}>
      <div>
        <code>{rule.id}</code>
        <p>{rule.text}</p>
        <Citation source={rule.source} />
      </div>
      <div class="tq-shown-by">
        {shown.map((scenario) => (
          <button
            key={scenario.name}
            type="button"
            onClick={(event) => open(event.currentTarget, scenario.name, rule.id)}
          >
            <span>
              {scenario.kind !== "Example" && <KindTag scenario={scenario} />} {scenario.title}
            </span>
            <Sign name="forward" />
          </button>
        ))}
        {!whole && (
          <button type="button" class="tq-link" onClick={() => showWhole(true)}>
            {scenarios.length - shown.length} more scenarios
          </button>
        )}
      </div>
    </li>
  );
}

export function Rules({ entries, open }: { entries: RuleEntry[]; open: Open }) {
  if (entries.length === 0) return null;
  return (
    <ol>
      {entries.map((entry) => (
        <Rule key={entry.rule.id} entry={entry} open={open} />
      ))}
    </ol>
  );
}

export function Scenarios({ scenarios, open }: { scenarios: ScenarioView[]; open: Open }) {
  if (scenarios.length === 0) return null;
  return (
    <ol class="tq-found-scenarios">
      {scenarios.map((scenario) => (
        <li key={scenario.name} data-kind={scenario.kind}>
          <small>
            <KindTag scenario={scenario} />
            {scenario.game}
          </small>
          <button type="button" onClick={(event) => open(event.currentTarget, scenario.name)}>
            {scenario.title}
          </button>
          <Markdown text={scenario.about} />
        </li>
      ))}
    </ol>
  );
}

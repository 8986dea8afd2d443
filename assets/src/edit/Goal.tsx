import { SignButton } from "../chrome/Header";
import type { EditorReply, FactView, GoalTest, GoalView } from "../model";
import { useTable } from "../state/controls";
import { Choice, Field, Row } from "./Fields";

const WORDS = { "": "is", ">=": "at least", "<=": "at most", not: "isn\u2019t" };
const RELATIONS = { number: ["", ">=", "<="], name: ["", "not"], list: ["", "has", "lacks"] };

/** Returns the goal with one more test: that the fact has its present value. */
export function withTest(goal: GoalView, { fact, value, names }: FactView): GoalView {
  const others = goal.tests.filter((test) => test.fact !== fact);
  return { ...goal, tests: [...others, { fact, relation: "", value: names ?? value }] };
}

export function Goal({ sheet }: { sheet: EditorReply }) {
  const { act } = useTable().editor;
  const { goal } = sheet;
  const { tests } = goal;
  const set = (change: Partial<GoalView>) => act({ kind: "goal", goal: { ...goal, ...change } });

  function row(test: GoalTest, i: number) {
    const { fact, relation, value } = test;
    const shape = sheet.facts.find((each) => each.fact === fact)?.shape ?? "number";
    const change = (part: Partial<GoalTest>) => set({ tests: tests.with(i, { ...test, ...part }) });
    // Semicolons separate the names in a list, since a card's name may hold a comma.
    const names = (text: string) => text.split(";").filter((name) => name.trim());
    const whole = Array.isArray(value);
    return (
      <div key={fact} class="tq-test">
        <code>{fact}</code>
        <Choice
          label={`How ${fact} compares`}
          value={relation}
          choices={RELATIONS[shape]}
          words={WORDS}
          choose={(relation) => change({ relation, value: whole ? (value[0] ?? "") : value })}
        />
        <Field
          label={`Goal for ${fact}`}
          value={whole ? value.join("; ") : value}
          commit={(text) => change({ value: whole ? names(text) : text })}
        />
        <SignButton
          sign="close"
          label={`Remove ${fact} from the goal`}
          act={() => set({ tests: tests.toSpliced(i, 1) })}
        />
      </div>
    );
  }

  return (
    <section aria-label="Goal">
      <h4>Goal</h4>
      {tests.map(row)}
      {tests.length === 0 ? (
        <p class="tq-edit-hint">Flag a fact to make a puzzle of reaching it.</p>
      ) : (
        <>
          <Row label="Turns allowed">
            <Field
              label="Turns allowed"
              value={String(goal.turns)}
              range={[1, 99]}
              commit={(text) => set({ turns: Number(text) })}
            />
          </Row>
          <Field
            label="Hints"
            hint="Hints, one to a line"
            rows={2}
            value={goal.hints.join("\n")}
            commit={(text) => set({ hints: text.split("\n").filter((hint) => hint.trim()) })}
          />
        </>
      )}
    </section>
  );
}

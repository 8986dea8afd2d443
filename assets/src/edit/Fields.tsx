// The editor's controls.

import type { ComponentChildren } from "preact";
import { useScopedState } from "../state/scoped";

const LONG = 12; // a label with more letters than this gets a line of its own

export function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="tq-edit-row" data-long={label.length > LONG}>
      <span>{label}</span>
      {children}
    </div>
  );
}

interface FieldProps {
  label: string;
  value: string;
  /** Called on Enter, or on leaving the field. It resolves to null if the text was refused. */
  commit(text: string): Promise<unknown>;
  hint?: string;
  rows?: number;
  range?: [number, number];
}

export function Field({ label, value, commit, hint, rows, range }: FieldProps) {
  const [text, setText] = useScopedState(value, value);
  const shared = {
    "aria-label": label,
    placeholder: hint,
    value: text,
    onInput: (event: Event) => setText((event.target as HTMLInputElement).value),
    // Refused text stays so that it can be corrected. A refused number is reset, or it would look
    // like the table's real value.
    onChange: async (event: Event) =>
      (await commit((event.target as HTMLInputElement).value)) || !range || setText(value),
  };
  if (rows) return <textarea rows={rows} {...shared} />;
  return range ? (
    <input type="number" min={range[0]} max={range[1]} {...shared} />
  ) : (
    <input {...shared} />
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  choices: string[];
  /** The label for each choice that isn't shown as it is. */
  words?: Record<string, string>;
  choose(choice: string): void;
}

export function Choice({ label, value, choices, words, choose }: ChoiceProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {[...new Set(choices.includes(value) ? choices : [value, ...choices])].map((choice) => (
        <option key={choice} value={choice}>
          {words?.[choice] ?? choice}
        </option>
      ))}
    </select>
  );
}

interface ButtonProps {
  act(): void;
  main?: boolean;
  children: ComponentChildren;
}

export function Button({ act, main, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={main ? "tq-button" : "tq-button tq-quiet"}
      onClick={(event) => event.detail !== 2 && act()}
    >
      {children}
    </button>
  );
}

const fold = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'\u2019]/gu, "")
    .toLowerCase();

/** Returns the items that match every word of the query, with names that start with it first. */
export function matching<T>(all: T[], query: string, name: (each: T) => string, more = name): T[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const has = (text: string) => words.every((word) => fold(text).includes(word));
  const rank = (each: T) =>
    fold(name(each)).startsWith(words.join(" ")) ? 0 : has(name(each)) ? 1 : 2;
  return all.filter((each) => has(`${name(each)} ${more(each)}`)).sort((a, b) => rank(a) - rank(b));
}

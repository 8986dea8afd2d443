import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Sign } from "../parts/Icon";
import { useScopedState } from "../state/scoped";

interface CopyableProps {
  label: string;
  text: string;
  rows?: number;
  /** A description of what the text is for. */
  children: ComponentChildren;
}

/** Text with a Copy button. It is shown too, since a browser may refuse the clipboard. */
export function Copyable({ label, text, rows = 1, children }: CopyableProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useScopedState<"" | "copied" | "refused">(text, "");

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      field.current?.focus();
      field.current?.select();
      setState("refused");
    }
  }

  return (
    <div class="tq-copyable">
      <div class="tq-share-heading">
        <h4>{label}</h4>
        <small role="status" data-state={state}>
          {state === "refused" ? "The browser won't copy it. It is selected for you." : children}
        </small>
      </div>
      <textarea
        ref={field}
        aria-label={label}
        readOnly
        rows={rows}
        data-rows={rows}
        value={text}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
      <button
        type="button"
        class="tq-button"
        aria-label={`Copy the ${label.toLowerCase()}`}
        onClick={copy}
        onBlur={() => state === "copied" && setState("")}
      >
        {state === "copied" && <Sign name="tick" />}
        {state === "copied" ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

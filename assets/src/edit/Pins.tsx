// The buttons that popups have while the table is being edited.

import { Sign } from "../parts/Icon";
import { useTable } from "../state/controls";

function Pin({ kind, text, label }: { kind: "pin" | "pin_refusal"; text: string; label: string }) {
  const { editor } = useTable();
  return (
    <button
      type="button"
      class="tq-button tq-quiet tq-pin"
      onClick={async () => (await editor.act({ kind, text })) && editor.setTab("Record")}
    >
      <Sign name="pin" />
      {label}
    </button>
  );
}

export function PinFact({ fact }: { fact: string }) {
  const { sheet } = useTable().editor;
  return sheet?.pinnable.includes(fact) ? (
    <Pin kind="pin" text={fact} label="Pin this number" />
  ) : null;
}

export function PinRefusal({ move }: { move: string }) {
  const { on } = useTable().editor;
  return on ? <Pin kind="pin_refusal" text={move} label="Pin this refusal" /> : null;
}

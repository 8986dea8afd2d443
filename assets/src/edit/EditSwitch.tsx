import { Sign } from "../parts/Icon";
import { useTable } from "../state/controls";

export function EditSwitch() {
  const { editing, view, cancel } = useTable();
  if (!editing) return null;
  const reveals = view.seat === "all" ? "" : ". This shows every hand and deck";
  return (
    <button
      type="button"
      class="tq-edit-switch"
      role="switch"
      aria-label="Edit"
      aria-checked={editing.on}
      title={`Build a position, record a scenario, or enter your cards${reveals}`}
      onClick={() => {
        cancel();
        editing.set(!editing.on);
      }}
    >
      <Sign name="pen" />
      <span>Edit</span>
    </button>
  );
}

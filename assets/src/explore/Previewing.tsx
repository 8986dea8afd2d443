import type { PreviewReply } from "../model";
import { Sign } from "../parts/Icon";
import { useTable } from "../state/controls";

/** Covers the prompt and frames the table while the table previews another moment. */
export function Previewing({ moment }: { moment: PreviewReply }) {
  const { view } = useTable();
  return (
    <>
      <div class="tq-banner tq-previewing" role="status">
        <mark>
          <Sign name="eye" />
          Preview
        </mark>
        <b>{moment.label}</b>
        <small>The game stays at move {view.position}</small>
      </div>
      <div class="tq-veil" />
    </>
  );
}

import type { ComponentChildren } from "preact";
import type { ExportRequest } from "../model";
import { Sign } from "../parts/Icon";
import { download } from "../state/files";
import { useErrand } from "./errand";

interface DownloadProps {
  what: ExportRequest["what"];
  label: string;
  children: ComponentChildren;
}

export function Download({ what, label, children }: DownloadProps) {
  const { run, pending, problem } = useErrand();

  return (
    <>
      <button
        type="button"
        class="tq-download"
        aria-label={`Download the ${label.toLowerCase()}`}
        aria-busy={pending !== null}
        onClick={() => run({ kind: "export", what }).then(download)}
      >
        <b>
          <Sign name="download" />
          {label}
        </b>
        <small>{pending ? "Writing it\u2026" : children}</small>
      </button>
      {problem && (
        <p class="tq-problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

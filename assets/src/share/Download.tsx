import type { ComponentChildren } from "preact";
import type { DownloadRequest, FileReply } from "../model";
import { Sign } from "../parts/Icon";
import { useErrand } from "./errand";

const KEEP_MS = 60_000;

/** From memory, since the kernel's disk may be a Binder's, which vanishes. */
function save({ name, type, text }: FileReply) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

interface DownloadProps {
  what: DownloadRequest["what"];
  label: string;
  children: ComponentChildren;
}

export function Download({ what, label, children }: DownloadProps) {
  const { run, pending, problem } = useErrand();

  async function download() {
    const reply = await run({ kind: "download", what });
    if (reply?.kind === "file") save(reply);
  }

  return (
    <>
      <button
        type="button"
        class="tq-download"
        aria-label={`Download the ${label.toLowerCase()}`}
        aria-busy={pending !== null}
        onClick={download}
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

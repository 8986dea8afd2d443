import { useRef, useState } from "preact/hooks";
import type { OpenRequest } from "../model";
import { FileChooser } from "../parts/FileChooser";
import { Sign } from "../parts/Icon";
import { singleClick } from "../state/controls";
import { Download } from "./Download";
import { useErrand } from "./errand";

/** Puts another game on the table. The new view then closes the panel. */
export function Open() {
  const { run, pending, problem, setProblem } = useErrand();
  const [pasted, setPasted] = useState("");
  const [doubt, setDoubt] = useState<{ request: OpenRequest; text: string } | null>(null);
  const chooser = useRef<HTMLInputElement>(null);

  async function open(file: string | null, text: string, sure = false) {
    const request: OpenRequest = { kind: "open", file, text, sure };
    if (!sure) setDoubt(null);
    const reply = await run(request);
    if (reply?.kind === "confirm") setDoubt({ request, text: reply.text });
  }

  function fail(text: string) {
    setDoubt(null);
    setProblem(text);
  }

  return (
    <>
      <form
        class="tq-copyable"
        onSubmit={(event) => {
          event.preventDefault();
          open(null, pasted);
        }}
      >
        <div class="tq-share-heading">
          <h4>A code or a link</h4>
          <small>A whole forum post will do</small>
        </div>
        <textarea
          aria-label="A code or a link"
          placeholder="Paste it here"
          rows={3}
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="submit" class="tq-button">
          Open it
        </button>
      </form>
      <div class="tq-share-heading">
        <h4>Or a file</h4>
      </div>
      <button type="button" class="tq-download" onClick={() => chooser.current?.click()}>
        <b>
          <Sign name="share" />
          Upload&hellip;
        </b>
        <small>A saved game or a scenario, in YAML</small>
      </button>
      <FileChooser chooser={chooser} take={open} fail={fail} />
      {pending && (
        <p class="tq-nothing" role="status">
          Reading it&hellip;
        </p>
      )}
      {problem && (
        <p class="tq-problem" role="alert">
          {problem}
        </p>
      )}
      {doubt && (
        <div class="tq-doubt" role="alert">
          <p>{doubt.text}</p>
          <Download what="game" label="Saved game">
            Keep this one first
          </Download>
          <div class="tq-form-buttons">
            <button type="button" class="tq-button tq-quiet" onClick={() => setDoubt(null)}>
              Cancel
            </button>
            <button
              type="button"
              class="tq-button"
              onClick={singleClick(() => open(doubt.request.file, doubt.request.text, true))}
            >
              Replace it
            </button>
          </div>
        </div>
      )}
    </>
  );
}

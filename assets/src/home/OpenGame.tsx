import { useRef } from "preact/hooks";
import { FileChooser } from "../parts/FileChooser";
import { Sign } from "../parts/Icon";
import { MOST_BYTES, sizeOf, tooLarge } from "../state/files";
import type { Draft } from "./draft";
import type { Tab } from "./Home";
import type { Orders } from "./orders";

interface OpenGameProps {
  orders: Orders;
  draft: Draft;
  setTab(tab: Tab): void;
}

/** Opens a code, a link or a file. A record or a checklist joins what is kept. */
export function OpenGame({ orders: { send, setTrouble }, draft, setTab }: OpenGameProps) {
  const chooser = useRef<HTMLInputElement>(null);

  async function open(file: string | null, text: string) {
    if ((await send({ kind: "upload", file, text })).kind === "error") return;
    if (file === null) draft.change({ pasted: "" });
    setTab("Continue");
  }

  /** Keeps a huge paste out of the box, where it would freeze the page. */
  function checkPaste(event: InputEvent) {
    if (sizeOf(draft.pasted + (event.data ?? "")) <= MOST_BYTES) return;
    event.preventDefault();
    setTrouble(tooLarge("The pasted text"));
  }

  return (
    <form
      class="tq-home-body tq-open-game"
      aria-label="Open a game"
      onSubmit={(event) => {
        event.preventDefault();
        open(null, draft.pasted);
      }}
    >
      <h3>A game that somebody sent you</h3>
      <div class="tq-home-row">
        <label class="tq-home-field">
          <span>Share code or link</span>
          <input
            placeholder="tq1x&hellip;, or a whole forum post"
            spellcheck={false}
            value={draft.pasted}
            onBeforeInput={checkPaste}
            onInput={(event) => draft.change({ pasted: event.currentTarget.value })}
          />
        </label>
        <button type="submit" class="tq-button">
          Open it
        </button>
      </div>
      <h3>A file</h3>
      <p class="tq-home-about">
        A saved game, a scenario, a character&rsquo;s record or a checklist of Guardians. A card
        pack goes under My cards.
      </p>
      <button type="button" class="tq-button tq-quiet" onClick={() => chooser.current?.click()}>
        <Sign name="share" />
        Upload a file
      </button>
      <FileChooser chooser={chooser} take={open} fail={setTrouble} />
    </form>
  );
}

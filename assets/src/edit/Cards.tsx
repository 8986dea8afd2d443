import { useRef, useState } from "preact/hooks";
import type { EditorReply, StockCard } from "../model";
import { FileChooser } from "../parts/FileChooser";
import { useTable } from "../state/controls";
import { download } from "../state/files";
import { CardEdits } from "./CardEdits";
import { CardForm } from "./CardForm";
import { Button } from "./Fields";
import { CardLine, Search } from "./Search";

const MOST = 30;

function Pack({ sheet }: { sheet: EditorReply }) {
  const { editor, setTrouble } = useTable();
  const chooser = useRef<HTMLInputElement>(null);
  const [laid, setLaid] = useState("");
  const fetchFile = (what: "pack" | "csv" | "xlsx" | "yaml") =>
    editor.act({ kind: "download", what, name: "" }).then(download);

  async function take(name: string, data: string) {
    setLaid("");
    if (await editor.act({ kind: "upload", name, data })) setLaid(name);
  }

  function fail(problem: string) {
    setLaid("");
    setTrouble(problem);
  }

  return (
    <>
      <h4>Your card pack</h4>
      <p class="tq-edit-hint">
        Your own cards&rsquo; values, laid over ours. A blank cell keeps ours.
      </p>
      <FileChooser accept=".csv,.tsv,.txt,.xlsx,.yaml,.yml,.json" {...{ chooser, take, fail }} />
      <div class="tq-edit-buttons">
        <Button main act={() => chooser.current?.click()}>
          Upload a pack
        </Button>
        {sheet.has_pack && <Button act={() => fetchFile("pack")}>Download yours</Button>}
      </div>
      <div role="status">{laid && <p class="tq-done">{laid} is laid over our cards.</p>}</div>
      <h4>A template to fill in</h4>
      <div class="tq-edit-buttons">
        {(["xlsx", "csv", "yaml"] as const).map((what) => (
          <Button key={what} act={() => fetchFile(what)}>
            {what.toUpperCase()}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The tab where owners enter their cards' values, one card at a time or as a pack. */
export function Cards({ sheet }: { sheet: EditorReply }) {
  const { draft, openCard } = useTable().editor;
  if (draft)
    return (
      <>
        <CardForm key={draft.title} sheet={sheet} draft={draft} />
        <CardEdits />
      </>
    );
  const pick = ({ title }: StockCard) => openCard({ title });
  const own = sheet.cards.filter((card) => card.own);
  return (
    <>
      <Search sheet={sheet} pick={pick} />
      <CardEdits />
      <Pack sheet={sheet} />
      {own.length > 0 && <h4>Changed or made up</h4>}
      <div>
        {own.slice(0, MOST).map((card) => (
          <CardLine key={card.title} card={card} pick={pick} />
        ))}
      </div>
      {own.length > MOST && <p class="tq-edit-hint">and {own.length - MOST} more.</p>}
    </>
  );
}

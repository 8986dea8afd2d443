import { useRef } from "preact/hooks";
import type { Orders } from "../home/orders";
import type { MyCardsOrder, MyCardsView } from "../model";
import { FileChooser } from "../parts/FileChooser";
import { Sign } from "../parts/Icon";
import { download } from "../state/files";

interface FilesProps {
  mine: MyCardsView;
  orders: Orders;
  change(order: MyCardsOrder): Promise<void>;
}

/** My cards as a whole: packs in and out, the base numbers, and the entries that are left out. */
export function Files({ mine, orders: { send, setTrouble }, change }: FilesProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const counts = Object.entries(mine.counts).map(([game, count]) => `${count} for ${game}`);
  const remove = (id: string, what: string) => (
    <button
      type="button"
      class="tq-link"
      aria-label={`Remove ${what}`}
      onClick={() => change({ kind: "remove_card", value: id })}
    >
      Remove
    </button>
  );

  const take = (file: string, data: string) => change({ kind: "take_pack", file, data });

  return (
    <div class="tq-home-body tq-my-files">
      <p class="tq-home-about">Your entries: {counts.join(", and ")}.</p>
      {mine.left_out.length > 0 && <h3>Left out of every deal</h3>}
      <ul>
        {mine.left_out.map(({ id, title, problem, entry }) => (
          <li key={id}>
            <b>{title}.</b> {problem} <small>It says: {entry}.</small> {remove(id, title)}
          </li>
        ))}
      </ul>
      <h3>Take in a pack</h3>
      <p class="tq-home-about">A workbook, a CSV file or a YAML file. Its values go over yours.</p>
      <button type="button" class="tq-button tq-quiet" onClick={() => chooser.current?.click()}>
        <Sign name="share" />
        Upload a pack
      </button>
      <FileChooser chooser={chooser} take={take} fail={setTrouble} />
      <h3>Download them as a pack</h3>
      <div class="tq-home-row">
        {["xlsx", "csv", "yaml"].map((value) => (
          <button
            key={value}
            type="button"
            class="tq-button tq-quiet"
            onClick={() => send({ kind: "download_my_cards", value }).then(download)}
          >
            <Sign name="download" />
            {value.toUpperCase()}
          </button>
        ))}
      </div>
      {mine.numbers.length > 0 && <h3>Your base numbers and Adventures</h3>}
      <ul>
        {mine.numbers.map(({ id, label }) => (
          <li key={id}>
            {label} {remove(id, label)}
          </li>
        ))}
      </ul>
    </div>
  );
}

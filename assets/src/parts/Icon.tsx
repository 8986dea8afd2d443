import { useTable } from "../state/controls";

/** An outline in a 512 box, in the text's colour. */
export function Glyph({ d, class: extra = "" }: { d: string | undefined; class?: string }) {
  return (
    <svg class={`tq-icon ${extra}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={d} />
    </svg>
  );
}

/** An icon that the view names. */
export function Icon({ name, class: extra }: { name: string; class?: string }) {
  return <Glyph d={useTable().icons[name]} class={extra} />;
}

const SIGNS = {
  start: "M4 3v10M12 3 7 8l5 5",
  back: "m10 3-5 5 5 5",
  forward: "m6 3 5 5-5 5",
  end: "M12 3v10M4 3l5 5-5 5",
  down: "m4 6 4 4 4-4",
  close: "m4 4 8 8m0-8-8 8",
  expand: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  shrink: "M6 2.5V6H2.5m11 0H10V2.5m0 11V10h3.5m-11 0H6v3.5",
  list: "M6 4h7M6 8h7M6 12h7M3 4h.01M3 8h.01M3 12h.01",
  help: "M5.5 6a2.5 2.5 0 1 1 4 2C8.5 8.7 8 9 8 10m0 3h.01",
  tick: "m3 8.5 3.5 3.5L13 4.5",
  rejoin: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
};

export type SignName = keyof typeof SIGNS;

/** A line drawing for a control. */
export function Sign({ name }: { name: SignName }) {
  return (
    <svg class="tq-sign" viewBox="0 0 16 16" aria-hidden="true">
      <path d={SIGNS[name]} />
    </svg>
  );
}

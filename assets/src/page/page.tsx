// The entry point of an exported page.

import { render } from "preact";
import type { Host } from "../host";
import type { Recording } from "../model";
import { Copyable } from "../share/Copyable";
import { Table } from "../Table";
import { play } from "./player";
import { type Packed, unpack } from "./unpack";
import "../styles/index.css";
import "./page.css";

async function read(base64: string): Promise<[Packed, Host["icons"]]> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json();
}

function PlayOn({ code }: { code: string }) {
  return (
    <aside class="tq-play-on" aria-label="Play on">
      <Copyable label="Share code" text={code}>
        To play on, give it to <code>tq.load</code>, or open it from Share at any tqkit table.
      </Copyable>
    </aside>
  );
}

async function start(main: HTMLElement) {
  try {
    const [packed, icons] = await read(document.getElementById("recording")?.textContent ?? "");
    const recording = unpack<Recording>(packed);
    play(recording, icons, (host) =>
      render(
        <>
          <Table {...host} />
          <div class="tq-table tq-below">
            <PlayOn code={recording.code} />
          </div>
        </>,
        main,
      ),
    );
    // The table takes the focus so that the arrow keys work at once.
    main.querySelector("section")?.focus({ preventScroll: true });
  } catch (error) {
    main.textContent = `This page could not be read: the file is damaged, or the browser too old (${error}).`;
  }
}

const main = document.querySelector("main");
if (main) start(main);

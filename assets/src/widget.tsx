// The anywidget entry point: the only file that knows of traits and messages.

import { render } from "preact";
import type { Host } from "./host";
import type { Answer, Asking, Reply, View } from "./model";
import { MOST_SENT, sizeOf, tooLarge } from "./state/files";
import { Table } from "./Table";
import { inflated } from "./wire";
import "./styles/index.css";

interface Traits {
  _sent_view: DataView;
  _icons: Host["icons"];
  _late_icons: Host["icons"];
  seat: string;
  editing: boolean;
}

const DRAWN = ["_sent_view", "_icons", "_late_icons", "editing"] as const;

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  save_changes(): void;
  send(message: Asking): void;
  on(event: string, listener: (message: Answer) => void): void;
  off(event: string, listener: (message: Answer) => void): void;
}

function mount({ model, el }: { model: Model; el: HTMLElement }) {
  const waiting = new Map<string, (reply: Reply) => void>();

  const ask: Host["ask"] = (request, at) =>
    new Promise((resolve) => {
      if (sizeOf(request) > MOST_SENT)
        return resolve({ kind: "error", text: tooLarge("The text") });
      // Every display of this widget hears every answer, so counted tickets would collide.
      const ticket = Math.random().toString(36).slice(2);
      waiting.set(ticket, resolve);
      model.send({ ticket, at, request });
    });

  function hear({ ticket, reply }: Answer) {
    waiting.get(ticket)?.(reply);
    waiting.delete(ticket);
  }

  function setSeat(seat: string) {
    model.set("seat", seat);
    model.save_changes();
  }

  function setEditing(on: boolean) {
    model.set("editing", on);
    model.save_changes();
  }

  let view: View;
  let drawn: unknown[] = [];

  /**
   * Draws the table. An update calls this for each changed trait, and only the first call draws.
   */
  function draw() {
    const traits = DRAWN.map((name) => model.get(name));
    if (traits.every((value, i) => value === drawn[i])) return;
    const sent = model.get("_sent_view");
    if (!drawn.includes(sent)) view = inflated(sent);
    drawn = traits;
    const icons = { ...model.get("_icons"), ...model.get("_late_icons") };
    const editing = { on: model.get("editing"), set: setEditing };
    render(<Table view={view} icons={icons} ask={ask} setSeat={setSeat} editing={editing} />, el);
  }

  const listeners = [
    ...DRAWN.map((name) => [`change:${name}`, draw] as const),
    ["msg:custom", hear] as const,
  ];
  for (const [event, listener] of listeners) model.on(event, listener);
  draw();

  return () => {
    for (const [event, listener] of listeners) model.off(event, listener);
    render(null, el);
  };
}

export default { render: mount };

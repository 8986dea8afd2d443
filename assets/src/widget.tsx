// The anywidget entry point: the only file that knows of traits and messages.

import { render } from "preact";
import type { Host } from "./host";
import type { Answer, Asking, Reply, View } from "./model";
import { Table } from "./Table";
import { type Packed, unpack } from "./unpack";
import "./styles/index.css";

interface Traits {
  _view: Packed;
  _icons: Host["icons"];
  _late_icons: Host["icons"];
  seat: string;
  editing: boolean;
}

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
      // Every view of the model hears every answer, so tickets can't be a plain count.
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

  let view = unpack<View>(model.get("_view"));

  function drawNewView() {
    view = unpack(model.get("_view"));
    draw();
  }

  function draw() {
    const icons = { ...model.get("_icons"), ...model.get("_late_icons") };
    const editing = { on: model.get("editing"), set: setEditing };
    render(<Table view={view} icons={icons} ask={ask} setSeat={setSeat} editing={editing} />, el);
  }

  const listeners = Object.entries({
    "change:_view": drawNewView,
    "change:_icons": draw,
    "change:_late_icons": draw,
    "change:editing": draw,
    "msg:custom": hear,
  });
  for (const [event, listener] of listeners) model.on(event, listener);
  draw();

  return () => {
    for (const [event, listener] of listeners) model.off(event, listener);
    render(null, el);
  };
}

export default { render: mount };

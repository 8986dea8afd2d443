// The browser's anywidget entry point: the only file here that knows of traits and messages.

import { render } from "preact";
import type { Opened, Order, Page } from "../model";
import { NO_ANSWER, PATIENCE_MS } from "../state/silence";
import { inflated } from "../wire";
import { Browser } from "./Browser";
import "../styles/browser.css";

interface Traits {
  page: DataView;
  opened: Opened | null;
}

type Listener = (message: { trouble: string }) => void;

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  send(order: Order): void;
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
}

function mount({ model, el }: { model: Model; el: HTMLElement }) {
  let trouble = "";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(order: Order) {
    clearTimeout(timer);
    timer = setTimeout(() => hear({ trouble: NO_ANSWER }), PATIENCE_MS);
    model.send(order);
  }

  function hear(answer: { trouble: string }) {
    clearTimeout(timer);
    trouble = answer.trouble;
    draw();
  }

  function draw() {
    const page = inflated<Page>(model.get("page"));
    render(<Browser {...{ page, send, trouble }} opened={model.get("opened")} />, el);
  }

  const listeners = Object.entries({
    "change:page": draw,
    "change:opened": draw,
    "msg:custom": hear,
  });
  for (const [event, listener] of listeners) model.on(event, listener);
  draw();

  return () => {
    clearTimeout(timer);
    for (const [event, listener] of listeners) model.off(event, listener);
    render(null, el);
  };
}

export default { render: mount };

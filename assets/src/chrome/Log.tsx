import quill from "icon:quill-ink";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry, EventView } from "../model";
import { Glyph } from "../parts/Icon";
import { seatColor } from "../parts/Pawn";
import { RuleQuote, SourceMark } from "../parts/Source";
import { useTable } from "../state/controls";
import { useSize } from "../state/size";
import { Digest } from "./Digest";

const FEW_MOVES = 2;

function Event({ event }: { event: EventView }) {
  const rule = useTable().view.rules[event.rule];
  return (
    <details
      class="tq-event"
      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })
      }
    >
      <summary>
        {event.text}{" "}
        <span class="tq-event-rule">
          <SourceMark kind={event.source} />
          {event.rule}
        </span>
      </summary>
      {rule && <RuleQuote rule={rule} named={false} />}
    </details>
  );
}

function LogEntry({ entry, current }: { entry: Entry; current: boolean }) {
  const { view, goTo } = useTable();
  const seat = entry.seat === null ? undefined : view.seats[entry.seat];
  return (
    <li
      class="tq-entry"
      aria-current={current}
      data-new={entry.new}
      {...(seat && seatColor(seat, entry.seat ?? 0))}
    >
      <button
        type="button"
        title={`Go to position ${entry.position}`}
        onClick={() => goTo(entry.position)}
      >
        {seat && <b>{seat.name}: </b>}
        {entry.move}
      </button>
      {entry.events.map((event, i) => (
        <Event key={i} event={event} />
      ))}
    </li>
  );
}

/** What has happened, each event with the rule behind it. */
export function Log() {
  const { view } = useTable();
  const list = useRef<HTMLOListElement>(null);
  const current = view.log.findLast((entry) => entry.position <= view.position);
  const byBots = view.log.filter((entry) => entry.new && view.seats[entry.seat ?? -1]?.bot);
  const entries = (part: Entry[]) =>
    part.map((entry) => (
      <LogEntry key={`${entry.position} ${entry.move}`} entry={entry} current={entry === current} />
    ));

  // A widget is first drawn off the page, where nothing can scroll: hence the size.
  const { width, height } = useSize(list);

  // Not scrollIntoView, which would scroll the notebook too.
  useLayoutEffect(() => {
    const entry = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!list.current || !entry) return;
    const first = list.current.querySelector<HTMLElement>('[data-new="true"]') ?? entry;
    const endAtBottom = entry.offsetTop + entry.offsetHeight - list.current.clientHeight + 8;
    list.current.scrollTop = Math.min(first.offsetTop - 2, endAtBottom);
  }, [view, width, height]);

  return (
    <section class="tq-log" aria-label="Events">
      <div class="tq-heading">
        <Glyph d={quill} />
        <h3>What happened</h3>
        {byBots.length > 0 && (
          <small>
            {byBots.length} bot {byBots.length === 1 ? "move" : "moves"}
          </small>
        )}
      </div>
      <ol ref={list}>
        {entries(view.log.filter((entry) => !entry.new))}
        {byBots.length > FEW_MOVES && <Digest entries={byBots} />}
        {entries(view.log.filter((entry) => entry.new))}
        {view.log.length === 0 && (
          <li class="tq-nothing">Nothing yet. Each event will appear here with its rule.</li>
        )}
      </ol>
    </section>
  );
}

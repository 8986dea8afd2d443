import type { Bar } from "../model";

const LONGEST_FRACTION = 11;

function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;
}

interface BarsProps {
  bars: Bar[];
  /** The label for the bar that is the present value or outcome. */
  now: string;
  /** If given, every other bar is a button that calls this. */
  pick?(bar: Bar, button: HTMLElement): void;
}

export function Bars({ bars, now, pick }: BarsProps) {
  return (
    <div class="tq-bars">
      {bars.map((bar) => {
        const row = {
          class: "tq-bar",
          "data-value": bar.label,
          "data-now": bar.now,
          style: { "--chance": bar.chance, "--low": bar.low, "--high": bar.high },
          children: (
            <>
              <span>
                {bar.label} {bar.now && <i>{now}</i>}
              </span>
              <span class="tq-bar-track" data-sampled={bar.low < bar.high} />
              <b>{percent(bar.chance)}</b>
              <small title={bar.detail}>
                {bar.detail.length > LONGEST_FRACTION ? bar.chance.toFixed(4) : bar.detail}
              </small>
            </>
          ),
        };
        return pick && !bar.now ? (
          <button
            key={bar.label}
            type="button"
            {...row}
            onClick={(e) => pick(bar, e.currentTarget)}
          />
        ) : (
          <div key={bar.label} {...row} />
        );
      })}
    </div>
  );
}

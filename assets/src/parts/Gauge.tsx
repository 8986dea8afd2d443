import type { Gauge as GaugeView } from "../model";
import { Icon } from "./Icon";
import { Delta, Fact, signed } from "./Stat";

function notchState(n: number, { value, threat, delta }: GaugeView) {
  if (n < value - threat) return "sound";
  if (n < value) return "threatened";
  return n < value - delta ? "just-lost" : "lost";
}

/** A gauge with a notch for each point. Points that the coming attack would take are hatched. */
export function Gauge({ gauge }: { gauge: GaugeView }) {
  const { label, value, full, threat, forecast } = gauge;
  return (
    <div class="tq-gauged">
      <Fact worded class="tq-gauge" fact={gauge.fact} label={`${label} ${value} of ${full}`}>
        <Icon name={gauge.icon} />
        <span class="tq-gauge-label">{label}</span>
        <span class="tq-notches">
          {Array.from({ length: Math.min(Math.max(full, value), 40) }, (_, n) => (
            <span key={n} data-notch={notchState(n, gauge)} />
          ))}
        </span>
        <b>
          {value}
          <Delta by={gauge.delta} />
        </b>
      </Fact>
      {forecast && threat > 0 && (
        <Fact
          worded
          class="tq-coming"
          fact={forecast.fact}
          label={`The coming attack on the ${label} is ${threat}`}
        >
          {signed(-threat)} coming
        </Fact>
      )}
    </div>
  );
}

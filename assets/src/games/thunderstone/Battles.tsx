import type { BattleView } from "../../model";
import { Fact, Stats } from "../../parts/Stat";
import { Shares } from "./barricades/Shares";
import { verdict } from "./Verdict";

function Sum({ battle }: { battle: BattleView }) {
  const { strikes, landed, wounds } = battle;
  // A kind of Attack is left out if both it and the defence against it are zero.
  const used = strikes.filter(
    ({ attack, defence }) => attack.value !== "0" || defence.value !== "0",
  );
  return (
    <section class="tq-battle" aria-label={`Battle with ${battle.name}`} data-won={battle.won}>
      <h3>
        <span>{battle.name}</span>
        <mark>{verdict(battle)}</mark>
      </h3>
      <div class="tq-sum">
        {used.map(({ attack, defence }) => (
          <div key={attack.label}>
            <Stats stats={[attack]} labelled />
            <i>less</i>
            <Stats stats={[{ ...defence, label: defence.label.replace("Magic ", "") }]} labelled />
          </div>
        ))}
        <div class="tq-sum-total">
          <Fact worded class="tq-stat" fact={landed.fact} label={`Attack ${landed.value}`}>
            <b>{landed.value}</b>
            <small>Attack</small>
          </Fact>
          <i>against</i>
          <Stats stats={[battle.health]} labelled />
        </div>
      </div>
      {battle.shares.length > 0 ? (
        <Shares battle={battle} />
      ) : (
        <Stats
          stats={[{ ...wounds, label: `${wounds.value === "1" ? "Wound" : "Wounds"} to come` }]}
          labelled
        />
      )}
      {battle.caveat && <p class="tq-caveat">{battle.caveat}</p>}
    </section>
  );
}

/** How each battle on offer would go if it were fought now. */
export function Battles({ battles }: { battles: BattleView[] }) {
  return (
    <div class="tq-battles">
      <h4>If you battle now</h4>
      {battles.map((battle) => (
        <Sum key={battle.monster} battle={battle} />
      ))}
    </div>
  );
}

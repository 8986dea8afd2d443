import crown from "icon:crown";
import type { Company, Member, Stat } from "../../../model";
import { Chip } from "../../../parts/Chip";
import { Hit } from "../../../parts/Hit";
import { Glyph, Icon } from "../../../parts/Icon";
import { Pawn, seatColor } from "../../../parts/Pawn";
import { Stats } from "../../../parts/Stat";
import { useTable } from "../../../state/controls";

const isParty = ({ members }: Company) => members.length > 1;

function Champion({ member, leads }: { member: Member; leads: boolean }) {
  const seat = useTable().view.seats[member.seat];
  if (!seat) return null;
  const hand = (seat.hand ?? []).flatMap((face) => [face, ...face.tucked]);
  return (
    <li>
      <div class="tq-champion" {...seatColor(seat, member.seat)}>
        <Hit thing={{ key: member.key, name: seat.name, text: seat.role }} />
        <Icon name={seat.emblem} />
        <b>
          <span>{seat.name}</span>
          {leads && <Glyph d={crown} />}
        </b>
        <Stats stats={member.stats} />
      </div>
      <section class="tq-open-hand" aria-label={`${seat.name}'s hand`}>
        {hand.map((face) => (
          <Chip key={face.key} face={face} />
        ))}
      </section>
    </li>
  );
}

/** The step in which Parties form: every Champion, with the hand to lend from. */
export function Muster({ parties }: { parties: Company[] }) {
  const { seat, seats } = useTable().view;
  return (
    <div class="tq-desk">
      <div class="tq-muster" style={{ "--seats": seats.length }}>
        {parties.map((party) => (
          <section key={party.name} aria-label={party.name} data-party={isParty(party)}>
            <header>
              <b>{isParty(party) ? party.name : "Alone"}</b>
              <small>{party.room}</small>
              {isParty(party) && <Stats stats={party.stats} />}
            </header>
            <ul>
              {party.members.map((member, i) => (
                <Champion key={member.key} member={member} leads={isParty(party) && i === 0} />
              ))}
            </ul>
          </section>
        ))}
        <p>
          To join, click {seat === "all" && "a Champion and then "}the leader.{" "}
          {seat !== "all" &&
            seats.some(({ bot }) => bot) &&
            "To call a bot, click it and then yourself. "}{" "}
          To lend within a Party, click a card and then a Champion.
        </p>
      </div>
    </div>
  );
}

function Roster({ party }: { party: Company }) {
  const { seats } = useTable().view;
  const names = party.members.map(({ seat }) => seats[seat]?.name).join(", ");
  return (
    <span class="tq-roster" role="img" aria-label={`${party.name}: ${names}`} title={names}>
      {isParty(party) && <Glyph d={crown} />}
      {party.members.map(({ seat }) => (
        <Pawn key={seat} index={seat} />
      ))}
    </span>
  );
}

/** In a corner of the map: who is on the move and what they pool, then the other Parties. */
export function PartyCorner({ parties, travel }: { parties: Company[]; travel: Stat | null }) {
  const acting = parties.find((party) => party.acting);
  if (!acting) return null;
  const others = parties.filter((party) => party !== acting && isParty(party));
  return (
    <section class="tq-panel tq-party-corner" aria-label="Parties">
      <header>
        <b>{acting.name}</b>
      </header>
      {isParty(acting) && <Roster party={acting} />}
      <Stats stats={acting.stats} labelled />
      {travel && <Stats stats={[travel]} labelled />}
      {others.length > 0 && (
        <footer>
          {others.map((party) => (
            <Roster key={party.name} party={party} />
          ))}
        </footer>
      )}
    </section>
  );
}

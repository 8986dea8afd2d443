import type { ComponentChildren } from "preact";
import type { MoveView } from "../model";
import { describeMove, ScriptMark } from "../parts/Hit";
import { Sign } from "../parts/Icon";
import { singleClick, useTable } from "../state/controls";
import { type Cluster, clusters } from "./clusters";

interface MoveButtonProps {
  move: MoveView;
  class: string;
  children: ComponentChildren;
}

export function MoveButton({ move, class: name, children }: MoveButtonProps) {
  const { play, setHint } = useTable();
  const show = () => setHint(move.hint && describeMove(move));
  const hide = () => setHint("");
  return (
    <button
      type="button"
      class={name}
      data-move={move.text}
      data-scripted={move.scripted || undefined}
      title={[describeMove(move), move.scripted && "The scenario's next move"]
        .filter(Boolean)
        .join(". ")}
      onClick={singleClick((button) => play(move, button))}
      onPointerEnter={show}
      onFocus={show}
      onPointerLeave={hide}
      onBlur={hide}
    >
      {children}
      {move.scripted && <ScriptMark />}
    </button>
  );
}

function Buttons({ heading, options, folded }: Cluster) {
  const { toggle } = useTable();
  const moves = options.map(({ move }) => move);
  if (folded) {
    return (
      <button
        type="button"
        class="tq-button"
        aria-haspopup="dialog"
        onClick={(event) => toggle(event.currentTarget, { kind: "moves", title: heading, moves })}
      >
        {heading}
        <Sign name="down" />
        {moves.some((move) => move.scripted) && <ScriptMark />}
      </button>
    );
  }
  const buttons = options.map(({ label, move }) => (
    <MoveButton key={move.text} move={move} class="tq-button">
      {label}
    </MoveButton>
  ));
  if (!heading) return buttons;
  return (
    <fieldset class="tq-cluster" aria-label={heading}>
      <span>{heading}</span>
      {buttons}
    </fieldset>
  );
}

export function MoveButtons({ room }: { room: number }) {
  return (
    <div class="tq-move-buttons">
      {clusters(useTable().view, room).map((cluster) => (
        <Buttons key={cluster.options[0]?.move.text} {...cluster} />
      ))}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import type { Face } from "../model";
import { ChangeMark, FaceHit, STATE_SIGNS } from "./Card";
import { Icon, Sign } from "./Icon";
import { SourceMark } from "./Source";

/** A card as one line, where the tray has no room for its face. */
export function Chip({ face, children }: { face: Face; children?: ComponentChildren }) {
  return (
    <div class="tq-chip" data-frame={face.frame} data-state={face.state || undefined}>
      <FaceHit face={face} />
      <Icon name={face.emblem} />
      <span class="tq-chip-name">{face.name}</span>
      {face.count > 1 && <span>&times;{face.count}</span>}
      {face.state && <Sign name={STATE_SIGNS[face.state]} />}
      <SourceMark kind={face.source} />
      <ChangeMark changed={face.changed} />
      {children}
    </div>
  );
}

import type { Badge } from "../../model";
import { Icon } from "../../parts/Icon";

export function Badges({ badges }: { badges: Badge[] }) {
  return badges.map(({ label, icon, text }) => (
    <span key={label} class="tq-badge" data-badge={label} title={`${label}. ${text}`}>
      <Icon name={icon} />
      <span>{label}</span>
    </span>
  ));
}

import { useLayoutEffect } from "preact/hooks";
import { type Anchored, type Note, useTable } from "../state/controls";
import { focusedNear } from "../state/focus";
import { usePlacement } from "../state/placement";
import { SignButton } from "./Header";
import { NoteBody, noteTitle } from "./Notes";

function Dialog({ anchor, content }: Anchored<Note>) {
  const { close, view } = useTable();
  const box = usePlacement(anchor, content);
  const title = noteTitle(content, view);

  useLayoutEffect(() => {
    const dialog = box.current;
    if (!dialog) return;
    (dialog.querySelector<HTMLElement>("input, textarea, .tq-option[data-move]") ?? dialog).focus({
      preventScroll: true,
    });
    // The popup isn't modal: a click elsewhere closes it, and also acts on what was clicked.
    const inside = anchor.hasAttribute("aria-haspopup") ? [dialog, anchor] : [dialog];
    const closeIfOutside = (event: Event) =>
      inside.some((part) => event.composedPath().includes(part)) || close();
    document.addEventListener("pointerdown", closeIfOutside, true);
    return () => {
      document.removeEventListener("pointerdown", closeIfOutside, true);
      if (dialog.contains(focusedNear(dialog))) anchor.focus({ preventScroll: true });
    };
  }, [anchor, content]);

  return (
    <div
      ref={box}
      class="tq-popup"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      data-kind={content.kind}
    >
      <div class="tq-popup-title">
        <h3>{title}</h3>
        <SignButton sign="close" label="Close" act={close} />
      </div>
      <div class="tq-popup-body">
        <NoteBody key={title} note={content} />
      </div>
    </div>
  );
}

export function Popup() {
  const { popup } = useTable();
  return popup && <Dialog {...popup} />;
}

// The launcher's upload button. ipywidgets' own controls send whatever they are given, however large.

import { encoded, MOST_BYTES, sizeOf, tooLarge } from "./state/files";

type Message = { name: string; data: string } | { problem: string };

function mount({ model, el }: { model: { send(message: Message): void }; el: HTMLElement }) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "jupyter-widgets jupyter-button tq-button tq-plain",
    textContent: "Upload a file",
  });
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  button.onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      model.send({ name: file.name, data: await encoded(file) });
    } catch (error) {
      model.send({ problem: (error as Error).message });
    }
    chooser.value = ""; // lets the same file be chosen again once it is corrected
  };
  el.append(button, chooser);

  /** Keeps a huge paste out of this launcher's text boxes, which have no limit of their own. */
  function checkPaste(event: InputEvent) {
    const box = event.target as HTMLInputElement;
    if (!event.data || !el.closest(".tq-launcher")?.parentElement?.contains(box)) return;
    if (!box.closest(".tq-launcher") || sizeOf(box.value + event.data) <= MOST_BYTES) return;
    event.preventDefault();
    model.send({ problem: tooLarge("The pasted text") });
  }

  // The listener is on the document because `el` isn't in its launcher yet.
  document.addEventListener("beforeinput", checkPaste);
  return () => document.removeEventListener("beforeinput", checkPaste);
}

export default { render: mount };

import type { Ref } from "preact";
import { encoded } from "../state/files";

interface FileChooserProps {
  /** A button opens the browser's dialog by clicking this. */
  chooser: Ref<HTMLInputElement>;
  accept?: string;
  /** Is given the file's name, and its contents in base 64. */
  take(name: string, data: string): Promise<void>;
  fail(problem: string): void;
}

/** A hidden input that reads the file which is chosen. */
export function FileChooser({ chooser, accept, take, fail }: FileChooserProps) {
  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      await take(file.name, await encoded(file));
    } catch (error) {
      fail((error as Error).message);
    }
    input.value = ""; // lets the same file be chosen again once it is corrected
  }

  return (
    <input
      ref={chooser}
      type="file"
      hidden
      accept={accept}
      onChange={(event) => upload(event.currentTarget)}
    />
  );
}

import type { RefObject } from "preact";
import { useSize } from "./size";

/** The size that the layout is made for; a full screen magnifies it. */
const DESIGN = { width: 900, widest: 1240, height: 700 };

export type FullScreen = ReturnType<typeof useFullScreen>;

export function useFullScreen(root: RefObject<HTMLElement | null>, fail: (why: string) => void) {
  // Entering and leaving full screen both resize the root, and that triggers the next render.
  const { width, height } = useSize(root);
  const on = root.current?.matches(":fullscreen") ?? false;
  const scale = Math.min(width / DESIGN.width, height / DESIGN.height);

  async function toggle() {
    try {
      await (on ? document.exitFullscreen() : root.current?.requestFullscreen());
    } catch {
      fail("This page doesn't allow full screen.");
    }
  }

  const style = on ? { width: `${Math.min(width / scale, DESIGN.widest)}px`, scale } : undefined;
  return { on, toggle, style };
}

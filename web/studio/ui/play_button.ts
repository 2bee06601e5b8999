import { iconButton } from "./controls.js";
import { shortcut } from "./shortcuts.js";
import type { Signal } from "./signal.js";

/** Also binds Space, and the arrows that step by a frame. */
export function playButton(
  playing: Signal<boolean>,
  step: (frames: number) => void,
): HTMLElement {
  const toggle = () => (playing.value = !playing.value);
  shortcut("Space", "Play or pause", toggle);
  shortcut("←", "Frame before", () => step(-1));
  shortcut("→", "Next frame", () => step(1));
  return iconButton(
    () => (playing.value ? "pause" : "play"),
    "Play or pause",
    toggle,
  );
}

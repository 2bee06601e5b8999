import { button, dialog } from "./controls.js";
import { box, html, listen } from "./dom.js";
import { onCleanup } from "./signal.js";

const described = new Map<string, string>();

const keyNames: Record<string, string> = {
  " ": "Space",
  "=": "+",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  Backspace: "Delete",
};

/** Such as "Ctrl+Shift+Z". A Mac's command key counts as Ctrl. */
function chordOf(event: KeyboardEvent): string {
  const key =
    keyNames[event.key] ??
    (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  if (!event.ctrlKey && !event.metaKey) return key;
  return `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}`;
}

/** Whether the focused control has its own use for a key. */
export function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (
    event.defaultPrevented ||
    event.altKey ||
    document.querySelector("dialog[open]")
  )
    return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("input:not([type])")) return chordOf(event) !== "Ctrl+S";
  if (key.startsWith("Arrow")) return target.matches("select, [type=range]");
  return (
    (key === " " || key === "Enter") &&
    target.matches("button, a, input, select, summary")
  );
}

/** Puts keys on the list that "?" shows, while the present view lasts. */
export function describeKeys(keys: string, purpose: string): void {
  described.set(keys, purpose);
  onCleanup(() => described.delete(keys));
}

export function shortcut(
  chord: string,
  purpose: string,
  act: () => void,
): void {
  describeKeys(chord, purpose);
  listen("keydown", (event) => {
    if (chordOf(event) !== chord || isTaken(event)) return;
    event.preventDefault();
    act();
  });
}

export function showShortcuts(): void {
  const rows = [...described].map(([keys, purpose]) =>
    box("", html("span", {}, purpose), html("kbd", {}, keys)),
  );
  const sheet = dialog(
    "Shortcuts",
    box("shortcuts", ...rows),
    box(
      "row end",
      button("Close", () => sheet.close()),
    ),
  );
  sheet.addEventListener("close", () => sheet.remove());
  sheet.showModal();
}

// The frame round either editor: the top bar, saving and exporting.
import type { Desk, Opened } from "./desk.js";
import type { Draft } from "./draft.js";
import { exportDialog } from "./export_dialog.js";
import { Saving } from "./saving.js";
import { button, fault, iconButton } from "./ui/controls.js";
import { box, html } from "./ui/dom.js";
import { shortcut, showShortcuts } from "./ui/shortcuts.js";
import { switchTheme } from "./ui/theme.js";
import { uploadFault } from "./upload.js";

export interface Editor<T> {
  opened: Opened<T>;
  draft: Draft<T>;
  isPuppet: boolean;
  tabs?: HTMLElement;
  body: HTMLElement;
}

export function editorPage<T extends object>(
  desk: Desk,
  editor: Editor<T>,
): HTMLElement {
  const { opened, draft } = editor;
  const saving = new Saving(opened, draft);
  const save = () => void saving.save();
  const exporting = exportDialog(
    desk,
    opened.name,
    editor.isPuppet,
    async () => {
      if (draft.unsaved && !(await saving.save())) {
        throw new Error(
          saving.refusal.value ||
            `${opened.file} has changed on disk; close this and choose a version`,
        );
      }
    },
  );
  const showExport = () => exporting.showModal();
  shortcut("Ctrl+Z", "Undo", () => draft.undo());
  shortcut("Ctrl+Shift+Z", "Redo", () => draft.redo());
  shortcut("Ctrl+S", "Save", save);
  shortcut("Ctrl+E", "Export", showExport);
  shortcut("?", "This list", showShortcuts);
  document.title = `${opened.name} – gambol studio`;

  const status = () =>
    draft.unsaved ? "Unsaved" : draft.canUndo ? "Saved" : "";
  const bar = html(
    "header",
    { class: "bar" },
    box(
      "row",
      html(
        "a",
        { class: "brand", href: "?home", title: "Open another file" },
        "gambol",
      ),
      html("h1", {}, opened.name),
      html("span", { class: "hint status", title: opened.file }, status),
    ),
    editor.tabs ?? box(""),
    box(
      "row end",
      iconButton("undo", "Undo", () => draft.undo(), {
        disabled: () => !draft.canUndo,
      }),
      iconButton("redo", "Redo", () => draft.redo(), {
        disabled: () => !draft.canRedo,
      }),
      iconButton("keys", "Shortcuts", showShortcuts),
      iconButton("theme", "Light or dark", switchTheme),
      button("Export", showExport),
      button("Save", save, { class: () => (draft.unsaved ? "primary" : "") }),
    ),
  );
  return box(
    "editor",
    bar,
    saving.conflictNotice(),
    fault(() => saving.refusal.value || uploadFault.value),
    editor.body,
  );
}

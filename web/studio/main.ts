import { clipEditor } from "./clip/clip_editor.js";
import type { OpenedClip } from "./clip/clip_work.js";
import type { Desk } from "./desk.js";
import { editorPage } from "./editor.js";
import { homePage } from "./home.js";
import { pictureEditor } from "./picture/picture_editor.js";
import type { OpenedPicture } from "./picture/picture_work.js";
import { askJson, messageOf } from "./server.js";
import { html } from "./ui/dom.js";
import { followSystemTheme } from "./ui/theme.js";
import { acceptDrops } from "./upload.js";

async function open(desk: Desk, name: string): Promise<HTMLElement> {
  document.body.append(html("p", { class: "opening" }, `Opening ${name}…`));
  try {
    const opened = await askJson<OpenedPicture | OpenedClip>("open", { name });
    return opened.kind === "clip"
      ? editorPage(desk, clipEditor(opened))
      : editorPage(desk, await pictureEditor(opened, desk.vocabulary));
  } catch (error) {
    return homePage(desk, messageOf(error));
  } finally {
    document.querySelector(".opening")?.remove();
  }
}

followSystemTheme();
const desk = await askJson<Desk>("desk");
acceptDrops(desk);
const query = new URLSearchParams(location.search);
const name = query.has("home") ? "" : (query.get("name") ?? desk.input);
document.body.prepend(name ? await open(desk, name) : homePage(desk));

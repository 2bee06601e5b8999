import type { Desk } from "./desk.js";
import { ask } from "./server.js";
import {
  button,
  fault,
  hint,
  iconButton,
  inWords,
  section,
} from "./ui/controls.js";
import { box, html } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { switchTheme } from "./ui/theme.js";
import { addressOf, upload, uploadFault } from "./upload.js";

function dropZone(desk: Desk): HTMLElement {
  const input = html("input", {
    type: "file",
    "aria-label": "Choose a picture or a clip",
  });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void upload(desk, file.name, file);
  });
  return html(
    "label",
    { class: "drop" },
    input,
    icon("drop"),
    html("strong", {}, "Drop a picture or a clip"),
    hint(
      "or click to choose one. It is copied into ",
      html("code", {}, desk.folder),
    ),
  );
}

function exampleCard(desk: Desk, name: string): HTMLElement {
  const open = async () => upload(desk, name, await (await ask(name)).blob());
  const card = button(html("img", { src: name, alt: "" }), () => void open(), {
    class: "card",
  });
  card.append(inWords(name.replace(/\.png$/, "")));
  return card;
}

/** `refusal` is why a file could not be opened, if one was asked for. */
export function homePage(desk: Desk, refusal = ""): HTMLElement {
  const links = desk.files.map((name) =>
    html("a", { href: addressOf(name) }, name),
  );
  return html(
    "main",
    { class: "home" },
    html(
      "header",
      {},
      html("h1", {}, "gambol studio"),
      iconButton("theme", "Light or dark", switchTheme),
    ),
    dropZone(desk),
    fault(() => uploadFault.value || refusal),
    links.length > 0 && section("In this folder", box("files", ...links)),
    section(
      "Examples",
      box("cards", ...desk.examples.map((name) => exampleCard(desk, name))),
    ),
  );
}

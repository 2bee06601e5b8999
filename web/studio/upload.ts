import type { Desk } from "./desk.js";
import { askJson, messageOf } from "./server.js";
import { listen } from "./ui/dom.js";
import { Signal } from "./ui/signal.js";

export const uploadFault = new Signal("");

export const addressOf = (name: string) =>
  `?${new URLSearchParams({ name }).toString()}`;

/** Copies a file into the folder and opens it. */
export async function upload(
  desk: Desk,
  name: string,
  bytes: Blob,
): Promise<void> {
  try {
    if (bytes.size > desk.maxUpload) {
      throw new Error(
        `${name} is over ${desk.maxUpload >> 20} MB; put it in the folder yourself`,
      );
    }
    const kept = await askJson<{ name: string }>("upload", { name }, bytes);
    location.assign(addressOf(kept.name));
  } catch (error) {
    uploadFault.value = messageOf(error);
  }
}

export function acceptDrops(desk: Desk): void {
  listen("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  listen("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void upload(desk, file.name, file);
  });
}

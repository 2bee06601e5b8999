import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/**
 * Stands in for OpenAI on loopback, and answers at once with `picture`. `use`
 * gets the environment settings that send gambol there.
 */
export async function withImageService<Result>(
  picture: string,
  use: (settings: string[]) => Promise<Result>,
): Promise<Result> {
  const reply = JSON.stringify({
    data: [{ b64_json: await readFile(picture, "base64") }],
  });
  const server = createServer((request, response) => {
    request.resume().on("end", () => response.end(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  try {
    return await use([
      `OPENAI_BASE_URL=http://127.0.0.1:${port}`,
      "OPENAI_API_KEY=none",
    ]);
  } finally {
    server.close();
  }
}

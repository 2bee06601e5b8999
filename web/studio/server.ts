// Requests to the gambol that serves this page.

export type Query = Record<string, string | number>;

/** gambol's own words: the cause, then the remedy. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** For someone who is not looking at the file. */
export const withoutFileAndLine = (message: string) =>
  message.replace(/^.*? line \d+: /, "");

/** With a body it is a POST: a file as it is, and anything else as JSON. */
export async function ask(
  route: string,
  query: Query = {},
  body?: object,
): Promise<Response> {
  const search = new URLSearchParams(
    Object.entries(query).map(([key, value]) => [key, String(value)]),
  );
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`${route}?${search.toString()}`, post).catch(
    () => {
      throw new Refusal(
        "gambol does not answer; check that it is still running",
      );
    },
  );
  if (response.ok) return response;
  const { error } = (await response.json()) as { error: string };
  throw new Refusal(error, response.status);
}

export async function askJson<T>(
  ...request: Parameters<typeof ask>
): Promise<T> {
  return (await (await ask(...request)).json()) as T;
}

export async function askPicture(
  ...request: Parameters<typeof ask>
): Promise<ImageBitmap> {
  return createImageBitmap(await (await ask(...request)).blob());
}

/** The pieces of a Parcel; see src/studio/parcel.h. */
export async function askParcel(
  ...request: Parameters<typeof ask>
): Promise<ArrayBuffer[]> {
  const bytes = await (await ask(...request)).arrayBuffer();
  const pieces = [];
  for (let at = 0; at < bytes.byteLength; ) {
    const end = at + 4 + new DataView(bytes).getUint32(at, true);
    pieces.push(bytes.slice(at + 4, end));
    at = end;
  }
  return pieces;
}

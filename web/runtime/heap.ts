// The WebAssembly module's memory, and the passing of values through it.

interface Basics {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
}

/** A gambol.wasm: its address, or its bytes. */
export type WasmSource = string | URL | BufferSource;

export async function fetchBytes(
  address: string | URL,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${String(address)} gave status ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** `Calls` lists the C functions used. Addresses are in bytes. */
export class Heap<Calls> {
  private view: DataView;

  private constructor(readonly calls: Calls & Basics) {
    calls._initialize();
    this.view = new DataView(calls.memory.buffer);
  }

  static async load<Calls>(source: WasmSource): Promise<Heap<Calls>> {
    const isAddress = typeof source === "string" || source instanceof URL;
    const { instance } = await WebAssembly.instantiate(
      isAddress ? await fetchBytes(source) : source,
    );
    return new Heap(instance.exports as unknown as Calls & Basics);
  }

  // Memory that grows leaves its old buffer behind.
  private get data(): DataView {
    const { buffer } = this.calls.memory;
    if (this.view.buffer !== buffer) this.view = new DataView(buffer);
    return this.view;
  }

  /** The `field`th four bytes of a struct, as a count or an address. */
  word(address: number, field = 0): number {
    return this.data.getUint32(address + 4 * field, true);
  }

  float(address: number, field = 0): number {
    return this.data.getFloat32(address + 4 * field, true);
  }

  /** Views like this one last only until the module next allocates. */
  floats(address: number, count: number): Float32Array {
    return new Float32Array(this.data.buffer, address, count);
  }

  words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.data.buffer, address, count);
  }

  text(address: number): string {
    const rest = new Uint8Array(this.data.buffer, address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Reads the array whose address and length are `field` and the next. */
  list<Item>(
    address: number,
    field: number,
    fieldsEach: number,
    read: (item: number) => Item,
  ): Item[] {
    const first = this.word(address, field);
    return Array.from({ length: this.word(address, field + 1) }, (_, index) =>
      read(first + 4 * fieldsEach * index),
    );
  }

  /** Lends the module a copy of `value` for the length of one call. */
  lend<Result>(
    value: ArrayBufferView | string,
    use: (address: number) => Result,
  ): Result {
    const bytes =
      typeof value === "string"
        ? new TextEncoder().encode(`${value}\0`)
        : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const address = this.calls.malloc(bytes.length) >>> 0;
    if (address === 0) throw new Error("gambol is out of memory");
    try {
      new Uint8Array(this.data.buffer).set(bytes, address);
      return use(address);
    } finally {
      this.calls.free(address);
    }
  }
}

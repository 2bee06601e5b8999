// Values that know who read them, so that the page follows its state.

interface Watcher {
  /** An outer watcher's is lower, so it runs first and may end inner ones. */
  readonly age: number;
  readonly job: () => void;
  readonly cleanups: (() => void)[];
}

let created = 0;
let owner: Watcher | undefined;
let listening = false;
const stale = new Set<Watcher>();

function within<T>(
  watcher: Watcher | undefined,
  listen: boolean,
  job: () => T,
): T {
  const before = [owner, listening] as const;
  [owner, listening] = [watcher, listen];
  try {
    return job();
  } finally {
    [owner, listening] = before;
  }
}

function stop(watcher: Watcher): void {
  stale.delete(watcher);
  for (const cleanup of watcher.cleanups.splice(0)) cleanup();
}

function catchUp(): void {
  while (stale.size > 0) {
    const next = [...stale].reduce((a, b) => (a.age < b.age ? a : b));
    stop(next);
    within(next, true, next.job);
  }
}

export class Signal<T> {
  private readonly readers = new Set<Watcher>();

  constructor(private held: T) {}

  get value(): T {
    const reader = owner;
    if (reader && listening && !this.readers.has(reader)) {
      this.readers.add(reader);
      onCleanup(() => this.readers.delete(reader));
    }
    return this.held;
  }

  set value(value: T) {
    if (Object.is(value, this.held)) return;
    this.held = value;
    for (const reader of this.readers) stale.add(reader);
    queueMicrotask(catchUp);
  }
}

/** Runs when the watcher that is running now runs again or ends. */
export function onCleanup(cleanup: () => void): void {
  owner?.cleanups.push(cleanup);
}

/** Runs `job` now, and again whenever a signal that it read has changed. */
export function watch(job: () => void): void {
  const watcher = { age: created++, job, cleanups: [] };
  onCleanup(() => stop(watcher));
  within(watcher, true, job);
}

/** Runs `job` only when the plain data that `read` returns is different. */
export function onChange<T>(read: () => T, job: (value: T) => void): void {
  const text = new Signal("");
  let value: T;
  watch(() => {
    value = read();
    text.value = JSON.stringify([value]);
  });
  watch(() => {
    if (text.value) within(owner, false, () => job(value));
  });
}

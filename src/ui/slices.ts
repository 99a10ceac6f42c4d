// Long work that lets the page draw and answer meanwhile.

/** Short enough to leave each frame time to be drawn. */
const SLICE_MS = 10;

export function nextTask(): Promise<void> {
  return new Promise((resolve) => void setTimeout(resolve));
}

/** Calls `advance` until it returns false or the signal aborts. Work that fits one slice waits for no timer. */
export async function inSlices(
  advance: () => boolean,
  afterSlice?: () => unknown,
  signal?: AbortSignal,
): Promise<void> {
  for (let hasMore = true; hasMore && !signal?.aborted;) {
    const until = Date.now() + SLICE_MS;
    while ((hasMore = advance()) && Date.now() < until);
    afterSlice?.();
    if (hasMore) await nextTask();
  }
}

/** Runs a generator to its end. It yields wherever it may be paused. */
export async function finishInSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  let step = work.next();
  while (!step.done) await inSlices(() => !(step = work.next()).done);
  return step.value;
}

/** Like `map`, but lets the page draw meanwhile. */
export async function mapInSlices<From, To>(list: From[], work: (each: From) => To): Promise<To[]> {
  const done: To[] = [];
  await inSlices(() => done.length < list.length && done.push(work(list[done.length] as From)) > 0);
  return done;
}

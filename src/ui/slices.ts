// Long work that lets the page draw and answer meanwhile.

/** Short enough to leave each frame time to be drawn. */
const SLICE_MS = 10;
/** After so many fresh starts the work is done in one go, or a world that never rests would keep it from ending. */
const MOST_RESTARTS = 3;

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

/** Like `finishInSlices`, but begins again if `version` changes in a pause. So the result is true of the present. */
export async function finishAfresh<Result>(
  begin: () => Generator<void, Result>,
  version: () => unknown,
): Promise<Result> {
  for (let restarts = 0; ; restarts++) {
    const [work, seen] = [begin(), version()];
    let step = work.next();
    if (restarts < MOST_RESTARTS) await inSlices(() => !step.done && version() === seen && !(step = work.next()).done);
    else while (!step.done) step = work.next();
    if (step.done) return step.value;
  }
}

/** Like `map`, but lets the page draw meanwhile. */
export async function mapInSlices<From, To>(list: From[], work: (each: From) => To): Promise<To[]> {
  const done: To[] = [];
  await inSlices(() => done.length < list.length && done.push(work(list[done.length] as From)) > 0);
  return done;
}

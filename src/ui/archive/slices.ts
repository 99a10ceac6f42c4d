import { inSlices } from "../forecast/run-forecast.ts";

/** Like `map`, but lets the page draw meanwhile. */
export async function mapInSlices<From, To>(list: From[], work: (each: From) => To): Promise<To[]> {
  const done: To[] = [];
  const advance = (): boolean => done.length < list.length && done.push(work(list[done.length] as From)) > 0;
  await inSlices(advance, () => {});
  return done;
}

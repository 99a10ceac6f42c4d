import { notify } from "../notices.ts";
import { readEncounter, readEntrants, type ForecastSource } from "./encounter.ts";
import type { Placed } from "./entrants.ts";
import { ForecastWindow } from "./forecast-window.ts";
import { sourceProblem } from "./run-forecast.ts";

let shown: ForecastWindow | undefined;

/** There is one forecast window: opening another source replaces what it shows. */
export async function openForecast(source: ForecastSource): Promise<void> {
  const problem = sourceProblem(source);
  if (problem) return notify("warn", problem.message);
  await (shown ??= new ForecastWindow()).show(() => readEncounter(source));
}

export async function openLineUp(entrants: Placed[]): Promise<void> {
  await (shown ??= new ForecastWindow()).show(() => readEntrants(entrants));
}

// A forecast as the figures that its template draws. Lengths are percentages.
import { ROUND_LIMITS } from "../../rules/forecast/bout.ts";
import type { Forecast } from "../../rules/forecast/forecast.ts";
import { formatChance, formatNumber, plural, t } from "../i18n.ts";

const MAX_BARS = 20;
const MAX_LABELS = 10;

/** One ending's part of the bar of outcomes. */
interface Slice {
  ending: string;
  x: number;
  width: number;
  label: string;
  text: string;
}

interface Bar extends Record<"x" | "middle" | "width" | "y" | "height", number> {
  tick: number | string;
  isTallest: boolean;
  rounds: number | string;
  text: string;
}

interface Histogram {
  bars: Bar[];
  summary: string;
}

interface Charts {
  chance: string;
  margin: string;
  interval: { low: number; high: number };
  outcomes: Slice[];
  stalemate: string | 0;
  rounds: Histogram | null;
  down: { name: string; width: number; text: string }[];
  basis: string;
}

function outcomes(forecast: Forecast): Slice[] {
  let start = 0;
  return (["won", "lost", "unfinished"] as const)
    .filter((ending) => ending !== "unfinished" || forecast.unfinished)
    .map((ending) => {
      const share = forecast[ending] / forecast.fights;
      const x = start;
      start += share * 100;
      return { ending, x, width: share * 100, label: t(`EMBATE.Forecast.Ending.${ending}`), text: formatChance(share) };
    });
}

function histogram({ counts, mean, median }: NonNullable<Forecast["rounds"]>, fights: number): Histogram {
  const first = counts.findIndex(Boolean);
  const span = Math.ceil((counts.length - first) / MAX_BARS);
  const shares = Array.from({ length: Math.ceil((counts.length - first) / span) }, (_, bar) => {
    const from = first + bar * span;
    return { from, share: counts.slice(from, from + span).reduce((sum, count) => sum + count) / fights };
  });
  const tallest = Math.max(...shares.map(({ share }) => share));
  // A few bars keep the width that more would have.
  const slot = 100 / Math.max(shares.length, 8);
  const bars = shares.map(({ from, share }, bar) => {
    const height = share && Math.max(1, (share / tallest) * 68);
    return {
      x: (bar + 0.08) * slot,
      middle: (bar + 0.5) * slot,
      width: slot * 0.84,
      y: 84 - height,
      height,
      tick: bar % Math.ceil(shares.length / MAX_LABELS) ? "" : from,
      isTallest: bar === shares.findIndex((each) => each.share === tallest),
      rounds: span > 1 ? `${from}–${from + span - 1}` : from,
      text: formatChance(share),
    };
  });
  const summary = t("EMBATE.Forecast.length", {
    mean: formatNumber(mean, 1),
    median,
    least: first,
    most: counts.length - 1,
  });
  return { bars, summary };
}

export function chartsOf(forecast: Forecast): Charts {
  const { win, fights, unfinished, rounds, down, attacks } = forecast;
  return {
    chance: formatChance(win.chance),
    margin: t("EMBATE.Forecast.margin", { margin: formatNumber(Math.max(0.1, win.margin * 100), 1) }),
    interval: { low: win.low * 100, high: win.high * 100 },
    outcomes: outcomes(forecast),
    stalemate:
      unfinished &&
      t(unfinished === fights ? "EMBATE.Forecast.neverEnds" : "EMBATE.Forecast.sometimesEndless", {
        share: formatChance(unfinished / fights),
        ...ROUND_LIMITS,
      }),
    rounds: rounds && histogram(rounds, fights),
    down: down
      .filter(({ side }) => side === "party")
      .map(({ name, chance }) => ({ name, width: chance * 100, text: formatChance(chance) })),
    basis: `${plural("EMBATE.Forecast.Fights", fights)} · ${plural("EMBATE.Forecast.Attacks", attacks)}`,
  };
}

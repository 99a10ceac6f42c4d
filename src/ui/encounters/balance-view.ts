// What an encounter's sheet says of balancing.
import { DIFFICULTIES, type Balance, type Difficulty } from "../../rules/forecast/balance.ts";
import { formatChance, formatNumber, t } from "../i18n.ts";
import type { RowView } from "./view.ts";

export interface Proposal extends Balance {
  difficulty: Difficulty;
}

interface ProposalView {
  verdict: string;
  fits: boolean;
  changes: { name: string; from: number; to: number }[];
}

function boundsOf(difficulty: Difficulty): string {
  const { least, most } = DIFFICULTIES[difficulty];
  return `${formatNumber(least * 100)}–${formatChance(most)}`;
}

export function difficultyViews(): Record<"value" | "label" | "bounds", string>[] {
  return (["easy", "even", "hard"] as const).map((value) => ({
    value,
    label: t(`EMBATE.Encounter.Difficulty.${value}`),
    bounds: boundsOf(value),
  }));
}

export function proposalView({ difficulty, fits, counts, win }: Proposal, rows: RowView[]): ProposalView {
  const changes = rows
    .map(({ name, count }, index) => ({ name, from: count, to: counts[index] ?? count }))
    .filter(({ from, to }) => from !== to);
  const found = changes.length ? "EMBATE.Encounter.fits" : "EMBATE.Encounter.fitsAlready";
  const missed = changes.length ? "EMBATE.Encounter.closest" : "EMBATE.Encounter.closestAlready";
  const verdict = t(fits ? found : missed, {
    chance: formatChance(win.chance),
    margin: formatNumber(Math.max(1, win.margin * 100), 0),
    bounds: boundsOf(difficulty),
  });
  return { verdict, fits, changes };
}

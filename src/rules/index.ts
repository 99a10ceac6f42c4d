// The package's `embate/rules`: the whole game without Foundry, for bots and tools.
export { compareRanks } from "./actions/initiative.ts";
export { BoardFight, createFighter } from "./core/board-fight.ts";
export { budgetOf, nothingSpent } from "./core/budget.ts";
export { attackOdds, type Odds } from "./chance/odds.ts";
export { runWith, seededDice, type Dice } from "./chance/seeded.ts";
export type { Command, Ruling } from "./core/commands.ts";
export type { Change, GameEvent, Outcome } from "./core/events.ts";
export type { Fight, Fighter, FighterItem, Power, Seat, Weapon } from "./core/fight.ts";
export { forecast, Forecaster, type Forecast, type ForecastOptions } from "./forecast/forecast.ts";
export { parseFormula } from "./formula/parse.ts";
export type { Formula, FormulaProblem } from "./formula/syntax.ts";
export { planOrder, play } from "./core/play.ts";
export type { Reason, Refusal } from "./core/refusal.ts";
export type { Chance, Question, Rolled } from "./core/rolls.ts";
export { rulesOf, type Rules, type RulesetName, type WorldOptions } from "./content/rulesets.ts";

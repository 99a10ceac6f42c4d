import type { Data } from "../table/core/protocol.ts";
import type { Stage } from "./stage.ts";
import type { StepResult } from "./steps.ts";
import { tabOf, type TabActor } from "./tab.ts";

const ODDS_TOLERANCE = 1e-8;

function weaponNames(actor: TabActor, fits: (system: Data) => unknown): string[] {
  return actor.items.contents
    .filter(({ type, system }) => type === "weapon" && fits(system))
    .map((weapon) => weapon.name)
    .sort();
}

const OF_FIGHT: Record<string, (stage: Stage) => unknown> = {
  round: (stage) => stage.combat().round,
  turn: (stage) => stage.combat().combatant?.actor.name,
  order: (stage) => stage.combat().turns.map((combatant) => combatant.actor.name),
  waiting: (stage) =>
    stage
      .api()
      .waiting()
      .map(({ target }) => tabOf(stage.narrator).fromUuidSync(target).name),
};

const OF_FIGHTER: Record<string, (stage: Stage, name: string, expected: unknown) => unknown> = {
  hp: (stage, name) => stage.actor(name).system.hp.value,
  shield: (stage, name) => stage.actor(name).system.hp.shield,
  resources(stage, name, expected) {
    const { resources } = stage.actor(name).system;
    return Object.fromEntries(Object.keys(Object(expected)).map((key) => [key, resources[key]?.value]));
  },
  ap: (stage, name) => stage.actor(name).system.ap.value,
  dodges: (stage, name) => stage.api().budget(stage.actor(name)).dodges,
  actions: (stage, name) => stage.api().budget(stage.actor(name)).actions,
  moves: (stage, name) => stage.api().budget(stage.actor(name)).moves,
  statuses: (stage, name) => [...stage.actor(name).statuses].map(String).sort(),
  equipped: (stage, name) => weaponNames(stage.actor(name), ({ equipped }) => equipped),
  unloaded: (stage, name) => weaponNames(stage.actor(name), ({ loaded }) => !loaded),
  at: (stage, name) => stage.combatant(name).system.currentPlace,
};

function difference(label: string, expected: unknown, actual: unknown): string[] {
  const [wanted, got] = [expected, actual].map((value) => JSON.stringify(value) ?? "none");
  return wanted === got ? [] : [`${label}: expected ${wanted}, got ${got}`];
}

function mismatchesOf(stage: Stage, key: string, expected: unknown, { odds }: StepResult): string[] {
  const [ofFight, ofFighter] = [OF_FIGHT[key], OF_FIGHTER[key]];
  if (ofFight) return difference(key, expected, ofFight(stage));
  if (!ofFighter && key !== "odds") return [`there is no expectation "${key}"`];
  return Object.entries(expected as Data).flatMap(([name, value]) => {
    const actual = ofFighter ? ofFighter(stage, name, value) : odds?.[name];
    return !ofFighter && Math.abs(Number(actual) - Number(value)) <= ODDS_TOLERANCE
      ? []
      : difference(`${key} of ${name}`, value, actual);
  });
}

export function mismatches(
  stage: Stage,
  { refused, ...expected }: Record<string, unknown>,
  result: StepResult,
): string[] {
  return [
    ...difference("refusal", refused, result.refused),
    ...Object.entries(expected).flatMap(([key, value]) => mismatchesOf(stage, key, value, result)),
  ];
}

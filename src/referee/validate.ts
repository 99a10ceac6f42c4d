// Anything can arrive over a socket. A command passes only if every field is known and of the right shape.
import { MAX_BONUS, MAX_POINTS } from "../data/fields.ts";
import { MAX_TARGETS } from "../data/item-data.ts";
import type { Command } from "../rules/core/commands.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { MAX_HP, isOneOf, ZONES } from "../rules/core/vocabulary.ts";
import { isPlace } from "../rules/core/zones.ts";

type Check = (value: unknown) => boolean;
type Shape = Record<string, Check>;

const MAX_COMBATANTS = 500;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The first field that is missing, wrong or not wanted. */
function faultIn(value: Record<string, unknown>, shape: Shape): string | undefined {
  return (
    Object.keys(value).find((key) => !Object.hasOwn(shape, key)) ??
    Object.keys(shape).find((key) => !shape[key]?.(value[key]))
  );
}

const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const oneOf =
  (...options: readonly string[]): Check =>
  (value) =>
    isOneOf(options, value);
const words =
  (longest: number): Check =>
  (value) =>
    typeof value === "string" && value.length <= longest;
const whole =
  (min: number, max: number): Check =>
  (value) =>
    typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
const list =
  (fewest: number, most: number): Check =>
  (value) =>
    Array.isArray(value) && value.length >= fewest && value.length <= most && value.every(name);
const shaped =
  (shape: Shape): Check =>
  (value) =>
    isRecord(value) && faultIn(value, shape) === undefined;

const name = words(100);
const flag = maybe((value) => typeof value === "boolean");
const modifier = maybe(whole(-MAX_BONUS, MAX_BONUS));
const difficulty = maybe(whole(0, 999));
const amount = whole(0, MAX_HP);
const ruling = maybe(
  shaped({
    overrule: flag,
    cost: maybe(whole(0, MAX_POINTS)),
    slot: maybe(oneOf("action", "move")),
    zone: maybe(oneOf(...ZONES)),
  }),
);
const action = { by: name, ruling };
const rolled = { ...action, modifier, complication: flag };
const aimed = { ...rolled, targets: maybe(list(0, MAX_TARGETS)) };
const chosen = { targets: list(1, MAX_COMBATANTS) };

const SHAPES: Record<Command["do"], Shape> = {
  use: { ...aimed, item: maybe(name), boost: flag, stealthModifier: modifier },
  react: {
    ...rolled,
    with: oneOf("parry", "evasion", "nothing"),
    boost: flag,
    card: maybe(name),
    attacker: maybe(name),
  },
  feint: { ...aimed, with: name, weapon: maybe(name) },
  move: {
    ...action,
    to: maybe((value) => typeof value === "string" && isPlace(value)),
    position: maybe(shaped({ x: Number.isSafeInteger, y: Number.isSafeInteger, elevation: Number.isFinite })),
  },
  reload: { ...action, item: name },
  equip: { ...action, item: name, equipped: flag, instead: maybe(name) },
  stand: action,
  hide: action,
  spend: {
    ...rolled,
    action: oneOf("task", "other"),
    cost: maybe(whole(0, MAX_POINTS)),
    test: maybe(name),
    difficulty,
    text: maybe(words(500)),
  },
  test: { ...rolled, test: name, difficulty },
  answer: { ...rolled, card: name },
  request: { ...chosen, test: name, difficulty },
  initiative: { ...chosen, first: maybe(oneOf("party", "enemy")) },
  damage: { ...chosen, amount },
  heal: { ...chosen, amount },
  rest: chosen,
  undo: { card: name },
  adjust: { card: name, modifier, amount: maybe(amount), target: maybe(name), attacker: maybe(name) },
};

export const COMMAND_NAMES = Object.keys(SHAPES) as Command["do"][];

export function validate(payload: unknown): Command | Refusal {
  if (!isRecord(payload) || !isOneOf(COMMAND_NAMES, payload.do)) return { reason: "malformed", name: "do" };
  const fault = faultIn(payload, { ...SHAPES[payload.do], do: name });
  return fault === undefined ? (payload as Command) : { reason: "malformed", name: fault.slice(0, 40) };
}

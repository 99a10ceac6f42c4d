// What each kind of dialog asks, and the command that its answers make.
import { isHelpful } from "../../rules/abilities/helpful.ts";
import type { Circumstances, Ruling } from "../../rules/core/action.ts";
import type { CommandOf } from "../../rules/core/commands.ts";
import { itemOf, weaponsOf, type Fighter } from "../../rules/core/fight.ts";
import { isPower, type FighterItem } from "../../rules/core/items.ts";
import { ATTRIBUTES, isOneOf, MAX_BONUS, MAX_POINTS, PROFICIENCIES, ZONES } from "../../rules/core/vocabulary.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { t } from "../i18n.ts";
import { aimedAt, isArea } from "./aim.ts";
import { takesBoost } from "./boost.ts";
import { candidates, likeliestFoe, weaponsToDisarm } from "./candidates.ts";
import type { Choice, Questions } from "./fields.ts";
import type { ActorCommand } from "./intent.ts";

export interface Asking {
  ask: Questions;
  fight: WorldFight;
  fighter: Fighter;
  /** The Cast button leaves the spell open. */
  anySpell: boolean;
}

const MODIFIER = { min: -MAX_BONUS, max: MAX_BONUS };
const DIFFICULTY = { min: 0, max: 999 };

function named({ id, name }: { id: string; name: string }): Choice {
  return { value: id, label: name };
}

function blank(key: string): Choice {
  return { value: "", label: t(key) };
}

export function testChoices({ items }: Fighter): Choice[] {
  return [
    ...ATTRIBUTES.map((value) => ({ value, label: t(`EMBATE.Attribute.${value}`) })),
    ...PROFICIENCIES.map((value) => ({ value, label: t(`EMBATE.Proficiency.${value}`) })),
    ...items.filter(({ type }) => type === "proficiency").map(named),
  ];
}

function circumstances(ask: Questions): Circumstances {
  return {
    modifier: ask.number("modifier", "EMBATE.Term.modifier", MODIFIER),
    complication: ask.check("complication", "EMBATE.Term.complication"),
  };
}

function askTargets({ ask, fight, fighter }: Asking, marked: string[], item: FighterItem | undefined): string[] {
  const power = isPower(item) ? item : undefined;
  const [helps, isUtility] = [isHelpful(fight.rules, item), power?.effect === "utility"];
  const many = (power?.targets ?? 1) > 1 && !isArea(fight, item);
  const others = candidates(fight, fighter, marked, item);
  const unmarked = helps ? [fighter.id] : likeliestFoe(fighter, others);
  // With no target a utility falls on its user, which nobody means of a harmful one.
  const required = isUtility && !helps;
  const nobody = blank(isUtility ? "EMBATE.Action.nobodyElse" : "EMBATE.Action.nobody");
  const options = many || required ? others : [...others, nobody];
  const initial = marked.length ? marked : unmarked;
  return ask.targets({ options, many, initial, purpose: helps ? "help" : "harm", required });
}

function askUse(asking: Asking, start: CommandOf<"use">): ActorCommand {
  const { ask, fight, fighter, anySpell } = asking;
  const spells = fighter.items.filter(({ type }) => type === "spell").map(named);
  const id = anySpell ? ask.select("item", "TYPES.Item.spell", spells, start.item) : start.item;
  const item = itemOf(fighter, id);
  const power = isPower(item) ? item : undefined;
  const marked = id === start.item ? (start.targets ?? []) : aimedAt(fight, fighter, item);
  const targets = askTargets(asking, marked, item);
  const isSneak = fighter.statuses.hidden && (power?.effect ?? "attack") === "attack";
  const stealthModifier = isSneak
    ? ask.number("stealthModifier", "EMBATE.Action.stealthModifier", MODIFIER)
    : undefined;
  const command = { ...start, item: id, targets, stealthModifier, ...circumstances(ask) };
  if (!takesBoost(fight, { do: "use", by: start.by, item: id })) return command;
  return { ...command, boost: ask.check("boost", "EMBATE.Action.boostAttack", start.boost) };
}

function askFeint({ ask, fight, fighter }: Asking, start: CommandOf<"feint">): ActorCommand {
  const marked = start.targets ?? [];
  const options = candidates(fight, fighter, marked);
  const initial = marked.length ? marked : likeliestFoe(fighter, options);
  const targets = ask.targets({ options, many: false, initial, purpose: "harm" });
  const held = start.with === "disarm" ? weaponsToDisarm(fight, targets[0]) : [];
  const weapon = held.length ? ask.select("weapon", "TYPES.Item.weapon", held.map(named)) : undefined;
  return { ...start, targets, weapon, ...circumstances(ask) };
}

function askSpend({ ask, fight, fighter }: Asking, start: CommandOf<"spend">): ActorCommand {
  const text = ask.text("text", "EMBATE.Action.text");
  const tests = [blank("EMBATE.Action.noRoll"), ...testChoices(fighter)];
  const test = start.action === "task" ? ask.select("test", "EMBATE.Action.roll", tests, "h") : undefined;
  const limits = { min: 1, max: MAX_POINTS };
  const cost = fight.rules.budget === "actionPoints" ? ask.number("cost", "EMBATE.Term.ap", limits, 1) : undefined;
  if (!test) return { ...start, text, cost };
  const difficulty = ask.number("difficulty", "EMBATE.Term.difficulty", DIFFICULTY);
  return { ...start, text, cost, test, difficulty, ...circumstances(ask) };
}

function askEquip({ ask, fighter }: Asking, start: CommandOf<"equip">): ActorCommand {
  const weapons = (held: boolean): Choice[] =>
    weaponsOf(fighter)
      .filter(({ equipped }) => equipped === held)
      .map(named);
  const item = ask.select("item", "EMBATE.Action.takeUp", weapons(false), start.item) ?? start.item;
  const held = [blank("EMBATE.Action.keepAll"), ...weapons(true)];
  return { ...start, item, instead: ask.select("instead", "EMBATE.Action.putAway", held, start.instead) };
}

function askTest({ ask }: Asking, start: CommandOf<"test">): ActorCommand {
  const difficulty = ask.number("difficulty", "EMBATE.Term.difficulty", DIFFICULTY, start.difficulty);
  return { ...start, difficulty, ...circumstances(ask) };
}

type Prompt<Start> = (asking: Asking, start: Start) => ActorCommand;

/** A command that is not here has nothing to ask. */
const PROMPTS: { [Name in ActorCommand["do"]]?: Prompt<CommandOf<Name>> } = {
  use: askUse,
  feint: askFeint,
  spend: askSpend,
  equip: askEquip,
  test: askTest,
  react: ({ ask }, start) => ({ ...start, ...circumstances(ask) }),
  answer: ({ ask }, start) => ({ ...start, ...circumstances(ask) }),
};

export function askCommand(asking: Asking, start: ActorCommand): ActorCommand {
  const prompt = PROMPTS[start.do] as Prompt<ActorCommand> | undefined;
  return prompt?.(asking, start) ?? start;
}

/** The narrator's last word, if any is given. */
export function askRuling({ ask, fight: { rules } }: Asking, command: ActorCommand): Ruling | undefined {
  const byRules = blank("EMBATE.Action.byTheRules");
  const ruling: Ruling = {};
  if (rules.zones && "targets" in command) {
    const zones = ZONES.map((value) => ({ value, label: t(`EMBATE.Zone.${value}`) }));
    const zone = ask.select("ruling.zone", "EMBATE.Action.otherZone", [byRules, ...zones]);
    if (isOneOf(ZONES, zone)) ruling.zone = zone;
  }
  if (rules.budget === "actionPoints") {
    ruling.cost = ask.number("ruling.cost", "EMBATE.Action.otherCost", { min: 0, max: MAX_POINTS });
  } else {
    const slots = ["action", "move"] as const;
    const choices = slots.map((value) => ({ value, label: t(`EMBATE.Slot.${value}`) }));
    const free = { value: "free", label: t("EMBATE.Action.free") };
    const slot = ask.select("ruling.slot", "EMBATE.Action.countsAs", [byRules, ...choices, free]);
    if (isOneOf(slots, slot)) ruling.slot = slot;
    else if (slot) ruling.cost = 0;
  }
  const isForbidden = command.do === "feint" && command.with === "disarm" && !rules.disarm;
  ruling.overrule = ask.check("ruling.overrule", isForbidden ? "EMBATE.Action.allowOnce" : "EMBATE.Action.overrule");
  return Object.values(ruling).some((value) => value !== undefined) ? ruling : undefined;
}

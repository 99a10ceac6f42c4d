// What each kind of dialog asks, and the command that its answers make.
import { MAX_BONUS, MAX_POINTS } from "../../data/fields.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import type { Circumstances, CommandOf, Ruling } from "../../rules/core/commands.ts";
import { isPower, itemOf, weaponsOf, type Fighter } from "../../rules/core/fight.ts";
import { ATTRIBUTES, isOneOf, PROFICIENCIES, ZONES } from "../../rules/core/vocabulary.ts";
import { t } from "../i18n.ts";
import { candidates } from "./candidates.ts";
import type { Choice, Questions } from "./fields.ts";
import { isHelpful, type ActorCommand } from "./intent.ts";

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

function askUse({ ask, fight, fighter, anySpell }: Asking, start: CommandOf<"use">): ActorCommand {
  const spells = fighter.items.filter(({ type }) => type === "spell").map(named);
  const id = anySpell ? ask.select("item", "TYPES.Item.spell", spells, start.item) : start.item;
  const item = itemOf(fighter, id);
  const power = isPower(item) ? item : undefined;
  const marked = start.targets ?? [];
  const many = (power?.targets ?? 1) > 1;
  const others = candidates(fight, fighter, marked, item);
  const nobody = blank(power?.effect === "utility" ? "EMBATE.Action.nobodyElse" : "EMBATE.Action.nobody");
  const initial = marked.length || !isHelpful(item) ? marked : [fighter.id];
  const targets = ask.targets(many ? others : [...others, nobody], many, initial);
  const isSneak = fighter.statuses.hidden && (power?.effect ?? "attack") === "attack";
  const stealthModifier = isSneak
    ? ask.number("stealthModifier", "EMBATE.Action.stealthModifier", MODIFIER)
    : undefined;
  const command = { ...start, item: id, targets, stealthModifier, ...circumstances(ask) };
  if (power || !fight.rules.boost) return command;
  return { ...command, boost: ask.check("boost", "EMBATE.Action.boostAttack", start.boost) };
}

function askFeint({ ask, fight, fighter }: Asking, start: CommandOf<"feint">): ActorCommand {
  const marked = start.targets ?? [];
  const targets = ask.targets(candidates(fight, fighter, marked), false, marked);
  const target = start.with === "disarm" ? fight.fighter(targets[0] ?? "") : undefined;
  const held = target ? weaponsOf(target).filter(({ equipped }) => equipped) : [];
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

export function askCommand(asking: Asking, start: ActorCommand): ActorCommand {
  const { ask } = asking;
  switch (start.do) {
    case "use":
      return askUse(asking, start);
    case "feint":
      return askFeint(asking, start);
    case "spend":
      return askSpend(asking, start);
    case "equip":
      return askEquip(asking, start);
    case "test": {
      const difficulty = ask.number("difficulty", "EMBATE.Term.difficulty", DIFFICULTY, start.difficulty);
      return { ...start, difficulty, ...circumstances(ask) };
    }
    case "react":
      return { ...start, ...circumstances(ask) };
    default:
      return start;
  }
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

// The first tab: everything that an actor can do.
import { cooldownLeft } from "../../rules/abilities/costs.ts";
import { attackDie } from "../../rules/attack/attack-roll.ts";
import { needsReloading } from "../../rules/attack/attack.ts";
import { BUTTON_ACTIONS } from "../../rules/core/commands.ts";
import { itemOf, weaponsOf } from "../../rules/core/fight.ts";
import { formulaOf, isPower, usesOf, type Power, type Weapon } from "../../rules/core/items.ts";
import { PROFICIENCIES, QUARRIES, REACTIONS, WHEN_TO_FLEE } from "../../rules/core/vocabulary.ts";
import { isBoosting } from "../actions/boost.ts";
import { isFreeToEquip } from "../actions/click.ts";
import { resourceName } from "../content-names.ts";
import { attacksToAnswer } from "../defend/waiting.ts";
import { plural, t } from "../i18n.ts";
import { actingTokensOf } from "./acting-token.ts";
import { button, type Button, type SheetState } from "./buttons.ts";
import { choices, dieChoices, type Option } from "./choices.ts";
import { itemTooltip } from "./item-tooltip.ts";

/** A weapon, a skill, a spell or a supply. */
interface UseRow {
  id: string | undefined;
  img: string | undefined;
  name: string;
  use: Button;
  detail: string;
  tooltip?: string;
  /** Resources, ammunition left and cooldown left. */
  costs?: string[];
  uses?: string | null;
  die?: string;
  reload?: Button | false;
  equip?: Partial<Button> | "";
  equipped?: boolean;
}

interface DefenseView {
  ways: { plain: Button; boosted: Button }[];
  /** "Do not Defend", shown only while an attack waits. */
  nothing: Button | false;
  reactions: Option[];
}

interface ProficiencyRow {
  roll: Button;
  path: string;
  dice: Option[];
  /** The die after effects, when they have changed it. */
  total: string | false;
}

interface TemperamentView {
  quarries: Option[];
  flights: Option[];
  flee: Button;
}

interface FightTab {
  attacks: UseRow[];
  warning: string | undefined;
  boost: { on: boolean; cost: string } | false;
  powers: UseRow[];
  defense: DefenseView | false;
  deeds: Button[];
  proficiencies: ProficiencyRow[];
  temperament: TemperamentView | false;
}

export function equipButton(sheet: SheetState, id: string): Partial<Button> {
  if (isFreeToEquip(sheet.fighter, id)) return { disabled: !sheet.canEdit };
  return button(sheet, "", { action: "equip", item: id });
}

function costsOf({ fight, fighter }: SheetState, item: Weapon | Power): string[] {
  const spent = Object.entries(item.spends ?? {}).filter(([, amount]) => amount > 0);
  const costs = spent.map(([key, amount]) => `${resourceName(key)} ${amount}`);
  if (item.type === "weapon")
    return item.ammo ? [...costs, `×${usesOf(itemOf(fighter, item.ammo))?.left ?? 0}`] : costs;
  const left = cooldownLeft(fight, fighter, item);
  return left ? [...costs, t("EMBATE.Sheet.cooling", { rounds: plural("EMBATE.Count.rounds", left) })] : costs;
}

function weaponRow(sheet: SheetState, weapon: Weapon | undefined): UseRow {
  const { rules } = sheet.fight;
  const { id, img, name = t("EMBATE.Term.unarmed"), reach = "melee" } = weapon ?? {};
  const isEmpty = weapon && needsReloading(rules, weapon);
  return {
    id,
    img,
    name,
    use: button(sheet, name, { action: "use", item: id }),
    detail: t(`EMBATE.Sheet.Reach.${reach}`),
    costs: weapon && costsOf(sheet, weapon),
    die: `d${attackDie(rules, weapon, isBoosting(sheet.by))}`,
    reload: isEmpty && button(sheet, t("EMBATE.Action.Name.reload"), { action: "reload", item: id }),
    equip: id && equipButton(sheet, id),
    equipped: weapon?.equipped,
  };
}

function powerRow(sheet: SheetState, power: Power): UseRow {
  const { id, img, name, uses } = power;
  const formula = formulaOf(sheet.fight.rules, power);
  return {
    id,
    img,
    name,
    use: button(sheet, name, { action: "use", item: id }),
    detail: formula && "text" in formula ? formula.text : "",
    costs: costsOf(sheet, power),
    uses: uses && (uses.max === null ? `×${uses.left}` : `${uses.left}/${uses.max}`),
  };
}

function deedButtons(sheet: SheetState): Button[] {
  const { reloading, budget } = sheet.fight.rules;
  const reload = reloading ? (["reload"] as const) : [];
  const cast = budget === "actionPoints" ? (["cast"] as const) : [];
  const deeds = ["move", ...reload, ...cast, "changeWeapon", ...BUTTON_ACTIONS, "task", "other"] as const;
  const own = sheet.fighter.items.filter((item) => item.type === "proficiency" && item.feint);
  return [
    ...deeds.map((action) => button(sheet, t(`EMBATE.Action.Name.${action}`), { action })),
    ...["trip", "disarm"].map((feint) =>
      button(sheet, t(`EMBATE.Proficiency.${feint}`), { action: "feint", with: feint }),
    ),
    ...own.map(({ id, name }) => button(sheet, name, { action: "feint", with: id })),
  ];
}

function isAnyTokenAttacked({ fight }: SheetState, actor: Actor.Implementation): boolean {
  return actingTokensOf(actor).some(({ id }) => attacksToAnswer(id, fight).length > 0);
}

function defense(sheet: SheetState, actor: Actor.Implementation): DefenseView {
  const ways = ["parry", "evasion"].map((way) => {
    const name = t(`EMBATE.Proficiency.${way}`);
    return {
      plain: button(sheet, name, { action: "react", with: way }),
      boosted: button(sheet, t("EMBATE.Sheet.boostDefense", { name }), { action: "react", with: way, boost: true }),
    };
  });
  const nothing = button(sheet, t("EMBATE.Sheet.takeIt"), { action: "react", with: "nothing" });
  const isAwaited = sheet.canAct && (sheet.isUndecided ? isAnyTokenAttacked(sheet, actor) : !nothing.unavailable);
  return {
    ways,
    nothing: isAwaited && nothing,
    reactions: choices(REACTIONS, (id) => `EMBATE.Sheet.Reaction.${id}`, actor.system._source.reaction),
  };
}

function proficiencyRows(sheet: SheetState, actor: Actor.Implementation): ProficiencyRow[] {
  const row = (test: string, label: string, path: string, stored: number, total: number): ProficiencyRow => ({
    roll: button(sheet, label, { action: "test", test }),
    path,
    dice: dieChoices(stored),
    total: total !== stored && `d${total}`,
  });
  const { proficiencies, items } = sheet.fighter;
  const stored = actor.system._source.proficiencies;
  return [
    ...PROFICIENCIES.map((name) =>
      row(name, t(`EMBATE.Proficiency.${name}`), `system.proficiencies.${name}`, stored[name], proficiencies[name]),
    ),
    ...items
      .filter((item) => item.type === "proficiency")
      .map(({ id, name, die }) => row(id, name, `items.${id}.system.die`, die, die)),
  ];
}

function temperament(sheet: SheetState, actor: Actor.Implementation): TemperamentView {
  const { quarry, flees } = actor.system._source.temperament;
  return {
    quarries: choices(QUARRIES, (id) => `EMBATE.Temperament.Quarry.${id}`, quarry),
    flights: choices(WHEN_TO_FLEE, (id) => `EMBATE.Temperament.Flees.${id}`, flees),
    flee: button(sheet, t("EMBATE.Action.Name.flee"), { action: "flee" }),
  };
}

export function fightTab(sheet: SheetState, actor: Actor.Implementation): FightTab {
  const { fighter, fight } = sheet;
  const explained = (row: UseRow): UseRow => ({ ...row, tooltip: itemTooltip(actor.items.get(row.id ?? "")) });
  const attacks = [...weaponsOf(fighter), undefined].map((weapon) => explained(weaponRow(sheet, weapon)));
  const deeds = deedButtons(sheet);
  return {
    attacks,
    // Shown while an attack or a Move would take the last point. Other buttons warn in their tooltips.
    warning: [...attacks.map(({ use }) => use), deeds[0]].find((each) => each?.lastPoint)?.note,
    boost: fight.rules.boost && { on: isBoosting(sheet.by), cost: `+${t("EMBATE.Term.apCost", { count: 1 })}` },
    powers: fighter.items.filter(isPower).map((power) => explained(powerRow(sheet, power))),
    defense: fight.rules.defend && defense(sheet, actor),
    deeds,
    proficiencies: proficiencyRows(sheet, actor),
    temperament: actor.type === "npc" && temperament(sheet, actor),
  };
}

// All that the maker shows, as plain data.
import { readHero } from "../../data/read-growth.ts";
import { readItem, type ItemLike } from "../../data/read-item.ts";
import { worldRules } from "../../data/settings.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { ATTRIBUTES, MAX_ATTRIBUTE } from "../../rules/core/vocabulary.ts";
import { pointsOf } from "../../rules/heroes/points.ts";
import { FOE_ATTRIBUTES, spar } from "../../rules/heroes/sparring.ts";
import { plainText } from "../../text/plain-text.ts";
import { describeExcess } from "../advancement/points.ts";
import { formatList, t } from "../i18n.ts";
import { describeOdds } from "../odds.ts";
import { describeBonuses } from "../sheets/bonus-list.ts";
import { itemTooltip } from "../sheets/item-tooltip.ts";
import { describeRole, describeRoles } from "./attribute-roles.ts";
import { GEAR_TYPES } from "./catalogue.ts";
import type { Offer } from "./offer.ts";
import type { Basics } from "./save-hero.ts";

export interface Draft extends Basics {
  class: Item.Implementation | undefined;
  gear: Set<Item.Implementation>;
}

export function chosenItems(draft: Draft): Item.Implementation[] {
  return draft.class ? [...draft.gear, draft.class] : [...draft.gear];
}

/** What an item does, or else its description. */
export function describeItem(rules: Rules, item: Item.Implementation): string {
  const { system } = item;
  const die = "die" in system && (item.type !== "weapon" || rules.weaponDice) && `d${system.die}`;
  const isUsed = "formula" in system && system.effect !== "passive";
  const formula = isUsed && ((rules.attack === "damageDie" && system.tacticalFormula) || system.formula);
  const bonuses = "bonuses" in system ? describeBonuses(rules, system.bonuses ?? {}) : [];
  return [die, formula, ...bonuses, itemTooltip(item)].filter(Boolean).join(" · ") || plainText(system.description);
}

function oddsView(rules: Rules, draft: Draft, actor: Actor.Implementation | undefined): Record<string, unknown> {
  const documents: unknown[] = chosenItems(draft);
  const items = (documents as ItemLike[]).map(readItem);
  const hp = actor?.system.hp.max ?? rules.characterHp;
  const { attacks, suffered } = spar(rules, { attributes: draft.attributes, hp, items });
  const lines = attacks.map(({ item, odds }) => ({
    name: item?.name ?? t("EMBATE.Term.unarmed"),
    text: describeOdds(odds),
  }));
  if (suffered) lines.push({ name: t("EMBATE.Maker.suffered"), text: describeOdds(suffered) });
  const attributes = ATTRIBUTES.map((letter) => `${t(`EMBATE.Attribute.${letter}`)} ${FOE_ATTRIBUTES[letter]}`).join(
    ", ",
  );
  return { lines, foe: t("EMBATE.Maker.foe", { attributes, hp: rules.npcHp }) };
}

export function makerView(
  offer: Offer,
  draft: Draft,
  actor: Actor.Implementation | undefined,
): Record<string, unknown> {
  const rules = worldRules();
  const growth = actor ? readHero(actor) : { level: 1, advances: [] };
  const points = pointsOf(rules, { ...growth, attributes: draft.attributes, budgeted: true });
  const choice = (item: Item.Implementation): Record<string, unknown> => ({
    uuid: item.uuid,
    name: item.name,
    img: item.img,
    text: describeItem(rules, item),
    isChosen: item === draft.class || draft.gear.has(item),
  });
  const groups = GEAR_TYPES.map((type) => ({
    type,
    label: t(`TYPES.Item.${type}`),
    chosen: formatList([...draft.gear].filter((item) => item.type === type).map(({ name }) => name)),
    items: offer.gear.filter((item) => item.type === type).map(choice),
  }));
  return {
    name: draft.name,
    tally: points.allowed !== null && t("EMBATE.Maker.tally", { spent: points.spent, allowed: points.allowed }),
    cap: rules.attributeCap > 0 && t("EMBATE.Maker.cap", { cap: rules.attributeCap }),
    excess: describeExcess(rules, points),
    advice: describeRoles(rules),
    attributes: ATTRIBUTES.map((letter) => ({
      letter,
      label: t(`EMBATE.Attribute.${letter}`),
      role: describeRole(rules, letter),
      value: draft.attributes[letter],
      mayLower: draft.attributes[letter] > 0,
      mayRaise: draft.attributes[letter] < MAX_ATTRIBUTE,
      isTyped: true,
    })),
    classes: offer.classes.map(choice),
    classText: draft.class ? describeItem(rules, draft.class) : t("EMBATE.Maker.classHint"),
    hasClass: Boolean(draft.class),
    groups: groups.filter(({ items }) => items.length),
    odds: oddsView(rules, draft, actor),
  };
}

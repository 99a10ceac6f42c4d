// Shows what a hero's levels gave, and spends her points.
import { grantsOf, readHero } from "../../data/read-growth.ts";
import { worldRules } from "../../data/settings.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { ATTRIBUTES, clamp, isOneOf, recordOf, type Attribute } from "../../rules/core/vocabulary.ts";
import type { Advance } from "../../rules/heroes/growth.ts";
import { capOf, pointsOf, sumOf, type Hero } from "../../rules/heroes/points.ts";
import { describeGains } from "../cards/growth-lines.ts";
import { isTag } from "../dom.ts";
import { formatList, t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { describeRole } from "../maker/attribute-roles.ts";
import { describeItem } from "../maker/maker-view.ts";
import { notify } from "../notices.ts";
import { lacksOf, supply } from "../rules/supplies.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";
import { advancesOf, markSeen, unseenAdvances } from "./news.ts";
import { describeExcess } from "./points.ts";

function idFor({ uuid }: Actor.Implementation): string {
  return `embate-growth-${uuid.replaceAll(".", "-")}`;
}

function itemRows(rules: Rules, actor: Actor.Implementation, advances: Advance[]): Record<string, unknown>[] {
  const items = advances.flatMap((advance) => advance.items).flatMap((id) => actor.items.get(id) ?? []);
  return items.map((item) => {
    const names = formatList(lacksOf(item).map(({ name }) => name));
    const { id, name, img } = item;
    return { id, name, img, text: describeItem(rules, item), supply: names && t("EMBATE.Growth.supply", { names }) };
  });
}

function describeComing(actor: Actor.Implementation, now: number): string {
  const later = actor.items.contents.flatMap(grantsOf).filter(({ level }) => level > now);
  const level = Math.min(...later.map((grant) => grant.level));
  const names = formatList(later.filter((grant) => grant.level === level).map(({ name }) => name));
  return names && t("EMBATE.Growth.coming", { level, names });
}

class GrowthWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["embate-growth", "embate-hero"],
    window: { title: "EMBATE.Growth.title", icon: "fa-solid fa-star", resizable: true },
    position: { width: 460, height: 650 },
    form: { handler: GrowthWindow.#onSubmit },
    actions: { step: GrowthWindow.#onStep, supply: singleClick(GrowthWindow.#onSupply) },
  };

  static override PARTS = {
    growth: { template: templatePath("heroes/growth"), templates: [templatePath("heroes/attributes")] },
  };

  readonly #actor: Actor.Implementation;
  /** The ids of the levels that it has shown as new. */
  readonly #shown = new Set<string>();
  /** Points that are placed, and not saved yet. */
  #placed = recordOf(ATTRIBUTES, () => 0);

  constructor(actor: Actor.Implementation) {
    super({ id: idFor(actor) });
    this.#actor = actor;
  }

  onFightChange(): void {
    void this.renderIfChanged();
  }

  #heroAsPlaced(): Hero {
    const hero = readHero(this.#actor);
    return { ...hero, attributes: recordOf(ATTRIBUTES, (letter) => hero.attributes[letter] + this.#placed[letter]) };
  }

  #mayRaise(letter: Attribute): boolean {
    const [rules, hero] = [worldRules(), this.#heroAsPlaced()];
    return pointsOf(rules, hero).left > 0 && hero.attributes[letter] < capOf(rules);
  }

  /** The levels that are new to this user, or else the latest. */
  #news(): Advance[] {
    for (const { id } of game.user.isGM ? [] : unseenAdvances(this.#actor)) this.#shown.add(id);
    const advances = advancesOf(this.#actor);
    return this.#shown.size ? advances.filter(({ id }) => this.#shown.has(id)) : advances.slice(-1);
  }

  protected override async _prepareContext(): Promise<Record<string, unknown>> {
    const [rules, actor] = [worldRules(), this.#actor];
    // The level that gave the placed points may have been taken back.
    if (sumOf(this.#placed) > pointsOf(rules, readHero(actor)).left) this.#placed = recordOf(ATTRIBUTES, () => 0);
    // Or the attribute was raised on the sheet meanwhile.
    for (const letter of ATTRIBUTES)
      this.#placed[letter] = clamp(capOf(rules) - readHero(actor).attributes[letter], 0, this.#placed[letter]);
    const hero = this.#heroAsPlaced();
    const points = pointsOf(rules, hero);
    const news = this.#news();
    return {
      name: actor.name,
      level: t("EMBATE.Growth.levelIs", { level: hero.level }),
      xp: rules.levelXp ? `${actor.system.xp} / ${rules.levelXp}` : actor.system.xp,
      hasNews: news.length > 0,
      isTakenBack: this.#shown.size > 0 && !news.length,
      gains: describeGains(news),
      items: itemRows(rules, actor, news),
      coming: describeComing(actor, hero.level),
      left: t("EMBATE.Growth.left", { left: points.left }),
      cap: rules.attributeCap > 0 && t("EMBATE.Maker.cap", { cap: rules.attributeCap }),
      excess: describeExcess(rules, points),
      attributes: ATTRIBUTES.map((letter) => ({
        letter,
        label: t(`EMBATE.Attribute.${letter}`),
        role: describeRole(rules, letter),
        value: hero.attributes[letter],
        mayLower: this.#placed[letter] > 0,
        mayRaise: this.#mayRaise(letter),
      })),
      isNarrator: game.user.isGM,
      budgeted: hero.budgeted,
    };
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (isTag(target, "input")) void this.#actor.update({ system: { budgeted: target.checked } });
  }

  protected override _onClose(...args: Parameters<EmbateWindow["_onClose"]>): void {
    super._onClose(...args);
    if (this.#shown.size) void markSeen(this.#shown);
  }

  static #onStep(this: GrowthWindow, _event: Event, { dataset: { letter, by } }: HTMLElement): void {
    if (!isOneOf(ATTRIBUTES, letter)) return;
    if (Number(by) > 0 ? this.#mayRaise(letter) : this.#placed[letter]) this.#placed[letter] += Number(by);
    void this.render();
  }

  static async #onSupply(this: GrowthWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const item = this.#actor.items.get(dataset.item ?? "");
    if (item) await supply(item);
    await this.render();
  }

  static async #onSubmit(this: GrowthWindow): Promise<void> {
    const hero = this.#heroAsPlaced();
    const raised = ATTRIBUTES.filter((letter) => this.#placed[letter]);
    if (raised.length) {
      // Cleared at once, so that a second click does not spend them again.
      this.#placed = recordOf(ATTRIBUTES, () => 0);
      if (!this.#actor.isOwner || !(await fromUuid(this.#actor.uuid))) return notify("warn", t("EMBATE.Maker.gone"));
      await this.#actor.update({ system: { attributes: recordOf(raised, (letter) => hero.attributes[letter]) } });
    }
    await this.close();
  }
}

/** False for anything but an actor that this user owns. */
export async function openGrowth(actor: Actor.Implementation): Promise<boolean> {
  if (!(actor instanceof Actor) || !actor.isOwner || actor.type.includes(".")) return false;
  const window = foundry.applications.instances.get(idFor(actor)) ?? new GrowthWindow(actor);
  await window.render({ force: true });
  return true;
}

// Makes a character in one window: name, attributes, class and starting gear.
import { ATTRIBUTES, clamp, isOneOf, MAX_ATTRIBUTE, type Attribute } from "../../rules/core/vocabulary.ts";
import { isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { notify } from "../notices.ts";
import { openSheet } from "../sheets/actor-edits.ts";
import { describeLimits, typedAmount } from "../typed-number.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { chosenItems, makerView, type Draft } from "./maker-view.ts";
import { loadOffer, type Offer } from "./offer.ts";
import {
  basicsOf,
  BLANK,
  claim,
  createHero,
  isBlank,
  makersOf,
  missedGrants,
  outfit,
  updateHero,
  type Basics,
} from "./save-hero.ts";

const LIMITS = { min: 0, max: MAX_ATTRIBUTE };

function idFor(actor: Actor.Implementation | undefined): string {
  return `embate-maker-${actor?.id ?? "new"}`;
}

class MakerWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["embate-maker", "embate-hero"],
    window: { title: "EMBATE.Maker.title", icon: "fa-solid fa-user-pen", resizable: true },
    position: { width: 780, height: 700 },
    form: { handler: MakerWindow.#onSubmit },
    actions: { step: MakerWindow.#onStep },
  };

  static override PARTS = {
    maker: { template: templatePath("heroes/maker"), templates: [templatePath("heroes/attributes")] },
  };

  readonly #offer: Offer;
  readonly #opened: Basics;
  readonly #draft: Draft;
  readonly #maker = foundry.utils.randomID();
  readonly #earlierMakers: string[];
  #actor: Actor.Implementation | undefined;
  /** A message for each field at fault, by its name. */
  readonly #problems = new Map<string, string>();
  #isBusy = false;

  constructor(offer: Offer, actor: Actor.Implementation | undefined) {
    super({ id: idFor(actor) });
    this.#offer = offer;
    this.#actor = actor;
    this.#earlierMakers = makersOf(actor);
    this.#opened = actor ? basicsOf(actor) : BLANK;
    this.#draft = { ...structuredClone(this.#opened), class: undefined, gear: new Set() };
  }

  onFightChange(): void {
    void this.renderIfChanged();
  }

  protected override async _prepareContext(): Promise<Record<string, unknown>> {
    return { ...makerView(this.#offer, this.#draft, this.#actor), problems: [...this.#problems.values()] };
  }

  /** A class brings its starting gear, in place of the last one's. */
  #chooseClass(uuid: string): void {
    const { classes, kits } = this.#offer;
    const draft = this.#draft;
    const kit = (): Item.Implementation[] => (draft.class && kits.get(draft.class)) ?? [];
    for (const item of kit()) draft.gear.delete(item);
    draft.class = classes.find((item) => item.uuid === uuid);
    for (const item of kit()) draft.gear.add(item);
  }

  #typeAttribute(letter: Attribute, input: HTMLInputElement): void {
    const value = typedAmount(input.value, this.#draft.attributes[letter], LIMITS);
    if (value === null) return void this.#problems.set(letter, describeLimits(t(`EMBATE.Attribute.${letter}`), LIMITS));
    this.#draft.attributes[letter] = value;
    input.value = String(value);
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (!isTag(target, "input")) return;
    const { name, value, checked } = target;
    const item = this.#offer.gear.find(({ uuid }) => uuid === value);
    this.#problems.delete(name);
    if (name === "name") this.#draft.name = value.trim();
    else if (name === "class") this.#chooseClass(value);
    else if (isOneOf(ATTRIBUTES, name)) this.#typeAttribute(name, target);
    else if (item) this.#draft.gear[checked ? "add" : "delete"](item);
    void this.render();
  }

  /** Enter in a field settles it. Only the button makes the hero. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !isTag(event.target, "input")) return;
      event.preventDefault();
      if (event.target.type === "text") this._onChangeForm({}, event);
    });
  }

  static #onStep(this: MakerWindow, _event: Event, { dataset: { letter, by } }: HTMLElement): void {
    if (!isOneOf(ATTRIBUTES, letter)) return;
    const { attributes } = this.#draft;
    attributes[letter] = clamp(attributes[letter] + Number(by), LIMITS.min, LIMITS.max);
    this.#problems.delete(letter);
    void this.render();
  }

  /** Gear that the class lists more than once, and that the list of choices shows once. */
  #spares(): Item.Implementation[] {
    const kit = (this.#draft.class && this.#offer.kits.get(this.#draft.class)) ?? [];
    return kit.filter((item, index) => kit.indexOf(item) < index && this.#draft.gear.has(item));
  }

  async #save(): Promise<void> {
    if (!this.#actor) this.#actor = await createHero(this.#draft);
    else if (!this.#actor.isOwner || !(await fromUuid(this.#actor.uuid))) return notify("warn", t("EMBATE.Maker.gone"));
    else if (await claim(this.#actor, this.#maker, this.#earlierMakers))
      await updateHero(this.#actor, this.#draft, this.#opened);
    else return notify("warn", t("EMBATE.Maker.madeMeanwhile"));
    if (!this.#actor) return;
    const missed = await missedGrants(this.#actor, this.#draft.class);
    await outfit(this.#actor, [...chosenItems(this.#draft), ...this.#spares(), ...missed]);
    await this.close();
    openSheet(this.#actor);
  }

  static async #onSubmit(this: MakerWindow): Promise<void> {
    if (!this.#draft.name) this.#problems.set("name", t("EMBATE.Sheet.blankName"));
    const [faulty] = this.#problems.keys();
    if (faulty) {
      await this.render();
      return this.element.querySelector<HTMLElement>(`[name=${faulty}]`)?.focus();
    }
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.#save().finally(() => (this.#isBusy = false));
  }
}

function isOwnBlank(actor: unknown): actor is Actor.Implementation {
  return actor instanceof Actor && actor.isOwner && isBlank(actor);
}

/** With no actor it takes a player's own blank character, or else makes a new one. False when it cannot. */
export async function openMaker(given?: Actor.Implementation): Promise<boolean> {
  const actor = given === undefined && !game.user.isGM ? game.actors.find(isOwnBlank) : given;
  const isNew = actor === undefined;
  if (isNew ? !game.user.can("ACTOR_CREATE") : !isOwnBlank(actor)) {
    notify("warn", t(isNew ? "EMBATE.Maker.askNarrator" : "EMBATE.Maker.notBlank"));
    return false;
  }
  const offer = await loadOffer();
  const window = foundry.applications.instances.get(idFor(actor)) ?? new MakerWindow(offer, actor);
  await window.render({ force: true });
  return true;
}

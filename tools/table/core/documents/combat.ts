import { OWNERSHIP } from "../constants.ts";
import { Document } from "../document.ts";
import type { DocumentCollection } from "../document-collection.ts";
import { EmbeddedField, flag, ForeignField, identity, number, text, typed, type Schema } from "../document-fields.ts";
import { game, isV14, ui } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { asData } from "../objects.ts";
import type { Operation } from "../operations.ts";
import type { Data } from "../protocol.ts";
import { seams } from "../seams.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import type { Scene } from "./scene.ts";
import { runTurnEvents, type Moment } from "./turn-events.ts";

export class Combat extends Document {
  static override documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";
  declare readonly combatants: DocumentCollection<Combatant>;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: Moment;
  declare previous?: Moment;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...(isV14() ? { name: text() } : {}),
      ...typed("Combat"),
      scene: new ForeignField("Scene"),
      combatants: new EmbeddedField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0),
    };
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }
  get settings(): Data {
    return asData(game.settings.get("core", Combat.CONFIG_SETTING));
  }
  override get visible(): boolean {
    return true;
  }
  override getUserLevel(): number {
    return OWNERSHIP.OBSERVER;
  }

  /** Only a change to a combatant sorts the turns again; a change to the combat or to an actor does not. */
  override prepareDerivedData(): void {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.sorted(this.combatants.contents);
    this.current ??= this.moment();
    return this.turns;
  }

  sorted(combatants: Combatant[]): Combatant[] {
    // oxlint-disable-next-line typescript/unbound-method -- Foundry calls it unbound
    return combatants.sort(this._sortCombatants);
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: string | Document): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(operation: Operation = {}): Promise<this> {
    const others = game.combats
      .filter((other) => other.active && other !== this)
      .map(({ id }) => ({ _id: id, active: false }));
    await this.model.updateDocuments([...others, { _id: this.id, active: true }], operation);
    return this;
  }

  startCombat(): Promise<this> {
    return this.#go("combatStart", 1, 0, 1);
  }

  async nextTurn(): Promise<this> {
    const next = this.#nextToAct(this.turn ?? -1);
    return this.round === 0 || next < 0 ? this.nextRound() : this.#go("combatTurn", this.round, next, 1);
  }

  async nextRound(): Promise<this> {
    const turn =
      this.turns.length === 0 || (this.turn === null && this.started) ? null : Math.max(this.#nextToAct(-1), 0);
    return this.#go("combatRound", this.round + 1, turn, 1);
  }

  /** No source says that going back skips the defeated, so here it does not. */
  async previousTurn(): Promise<this> {
    const turn = (this.turn ?? 0) - 1;
    return turn < 0 ? this.previousRound() : this.#go("combatTurn", this.round, turn, -1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#go(
      "combatRound",
      this.round - 1,
      this.round === 1 || this.turns.length === 0 ? null : this.turns.length - 1,
      -1,
    );
  }

  async endCombat(): Promise<this> {
    if (await seams.confirmEndCombat()) await this.delete();
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true }: { formula?: string; updateTurn?: boolean } = {},
  ): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      await roll.toMessage({
        speaker: { actor: combatant.actorId, alias: combatant.name },
        flags: { core: { initiativeRoll: true } },
      });
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    return this;
  }

  rollAll(options = {}): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().map(({ id }) => id),
      options,
    );
  }
  rollNPC(options = {}): Promise<this> {
    return this.rollInitiative(
      this.#unrolled()
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => id),
      options,
    );
  }
  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      { turnEvents: false },
    );
    return this;
  }

  async _onStartRound(_context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true && "viewed" in ui.combat) ui.combat.viewed = this;
    this.#noticeTurn(options);
  }

  override _onCreateDescendantDocuments(...args: unknown[]): void {
    this.#noticeTurn(asData(args[4]));
  }
  override _onUpdateDescendantDocuments(...args: unknown[]): void {
    this.#noticeTurn(asData(args[4]));
  }
  override _onDeleteDescendantDocuments(...args: unknown[]): void {
    this.#noticeTurn(asData(args[4]));
  }

  private moment(): Moment {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  #acts(combatant: Combatant): boolean {
    return !(this.settings.skipDefeated && combatant.isDefeated);
  }
  #nextToAct(after: number): number {
    return this.turns.findIndex((combatant, index) => index > after && this.#acts(combatant));
  }
  #unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  async #go(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, ...(hook === "combatStart" ? [] : [options]));
    await this.update(changes, options);
    return this;
  }

  #noticeTurn({ turnEvents }: Operation): void {
    const [from, to] = [this.current, this.moment()];
    this.current = to;
    if (from.round === to.round && from.combatantId === to.combatantId) return;
    this.previous = from;
    if (turnEvents === false) return;
    if (game.user.isActiveGM)
      runTurnEvents(this, from, to).catch((error: unknown) => Hooks.onError("turn events", error));
    Hooks.callAll("combatTurnChange", this, from, to);
  }
}

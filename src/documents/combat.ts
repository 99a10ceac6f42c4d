import { locate } from "../data/participants.ts";
import type { Result } from "../referee/send.ts";
import type { InitiativeCommand } from "../rules/core/commands.ts";
import { compareRanks } from "../rules/core/ranks.ts";
import { turnBegun } from "../world/turn-begun.ts";

interface Table {
  act(command: InitiativeCommand): Promise<Result>;
  refuseTurnChange(): void;
  /** Whether the turn stays, because its end has been declared instead. */
  keepsTurn(combat: Combat.Implementation): Promise<boolean>;
  askToDropAttacks(combat: Combat.Implementation): Promise<boolean> | null;
}

export class EmbateCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** The interface's ways to send a command and to refuse, handed in at registration. */
  static table: Table;

  /** Every client sorts for itself, so this reads only what is stored. Foundry calls it unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareRanks(a.system.rank, b.system.rank) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }

  override get settings(): Combat["settings"] {
    return { resource: "", ...super.settings, skipDefeated: true };
  }

  /** While an attack waits, our question takes the place of Foundry's. */
  override async endCombat(): Promise<this> {
    const answer = game.user.isGM && EmbateCombat.table.askToDropAttacks(this);
    if (!answer) return super.endCombat();
    // Another narrator may have ended it while the question was open.
    if ((await answer) && game.combats.has(this.id ?? "")) await this.delete();
    return this;
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    const targets = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id)?.uuid ?? [])
      .filter(locate);
    if (targets.length) await EmbateCombat.table.act({ do: "initiative", targets });
    return this;
  }

  override async startCombat(): Promise<this> {
    await this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id ?? ""),
    );
    await super.startCombat();
    return this.#begin();
  }

  override async nextTurn(): Promise<this> {
    if (!this.#mayEndTurn() || this.#isEveryoneDown()) return this;
    if (await EmbateCombat.table.keepsTurn(this)) return this;
    await super.nextTurn();
    return this.#begin();
  }

  override async nextRound(): Promise<this> {
    // Foundry's own nextTurn comes here from the last turn of a round.
    const isLastTurn = this.turns.slice((this.turn ?? 0) + 1).every(({ isDefeated }) => isDefeated);
    if (!this.#mayEndTurn(isLastTurn) || this.#isEveryoneDown()) return this;
    if (!game.user.isGM && (await EmbateCombat.table.keepsTurn(this))) return this;
    await super.nextRound();
    return this.#begin();
  }

  override async previousTurn(): Promise<this> {
    if (!this.#mayEndTurn(false)) return this;
    const isFirstTurn = this.turn !== null && this.#lastStanding(this.turn - 1) < 0;
    await (isFirstTurn ? super.previousRound() : super.previousTurn());
    return this.#begin();
  }

  override async previousRound(): Promise<this> {
    if (!this.#mayEndTurn(false)) return this;
    await super.previousRound();
    return this.#begin();
  }

  /** Foundry may go back to someone who is Down, and the referee would then move forward again. */
  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed, { direction }] = args;
    if (direction !== -1 || typeof changed.turn !== "number") return;
    const standing = this.#lastStanding(changed.turn);
    if (standing >= 0) changed.turn = standing;
  }

  /** The last turn up to this one whose combatant is not Down, or -1. With everyone Down, nobody is skipped. */
  #lastStanding(turn: number): number {
    if (this.#isEveryoneDown()) return turn;
    return this.turns.findLastIndex(({ isDefeated }, index) => index <= turn && !isDefeated);
  }

  #isEveryoneDown(): boolean {
    return this.started && this.turns.length > 0 && this.turns.every(({ isDefeated }) => isDefeated);
  }

  /** A player may end her own turn and do nothing else to the order. */
  #mayEndTurn(endsOneTurn = true): boolean {
    const allowed = game.user.isGM || (endsOneTurn && Boolean(this.combatant?.isOwner));
    if (!allowed) EmbateCombat.table.refuseTurnChange();
    return allowed;
  }

  /** The referee plays the new turn's start, and passes over whoever is Down. */
  async #begin(): Promise<this> {
    await turnBegun(this);
    return this;
  }
}

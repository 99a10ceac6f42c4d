import { compareRanks } from "../rules/actions/initiative.ts";
import type { InitiativeCommand } from "../rules/core/commands.ts";
import type { Result } from "../referee/send.ts";
import { locate } from "../data/participants.ts";

interface Table {
  act(command: InitiativeCommand): Promise<Result>;
  refuseTurnChange(): void;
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
    if (await answer) await this.delete();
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
    return this.#passTheDown();
  }

  override async nextTurn(): Promise<this> {
    if (!this.#mayEndTurn()) return this;
    await super.nextTurn();
    return this.#passTheDown();
  }

  override async nextRound(): Promise<this> {
    // Foundry's own nextTurn comes here from the last turn of a round.
    const isLastTurn = this.turns.slice((this.turn ?? 0) + 1).every(({ isDefeated }) => isDefeated);
    if (!this.#mayEndTurn(isLastTurn)) return this;
    await super.nextRound();
    return this.#passTheDown();
  }

  override async previousTurn(): Promise<this> {
    return this.#mayEndTurn(false) ? super.previousTurn() : this;
  }

  override async previousRound(): Promise<this> {
    return this.#mayEndTurn(false) ? super.previousRound() : this;
  }

  /** A player may end her own turn and do nothing else to the order. */
  #mayEndTurn(endsOneTurn = true): boolean {
    const allowed = game.user.isGM || (endsOneTurn && Boolean(this.combatant?.isOwner));
    if (!allowed) EmbateCombat.table.refuseTurnChange();
    return allowed;
  }

  /** For wherever Foundry does not skip the defeated by itself, such as the first turn of a fight. */
  async #passTheDown(): Promise<this> {
    const turn = this.turns.findIndex(({ isDefeated }, index) => index >= (this.turn ?? 0) && !isDefeated);
    if (this.combatant?.isDefeated && turn >= 0) await this.update({ turn });
    return this;
  }
}

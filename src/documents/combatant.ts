import { byRound, entryFor, type SpentEntry } from "../data/combatant-data.ts";
import { rankUpdate } from "../data/rank-update.ts";
import { setDownStatus } from "../data/down.ts";
import { isGroupWrite, membersWith, rankGroup } from "../data/groups.ts";
import { publicName } from "../data/participants.ts";
import type { Rank } from "../rules/core/fight.ts";
import { typedRank } from "../rules/core/ranks.ts";
import { withFormerSeats } from "./returning.ts";

export class EmbateCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  override get isDefeated(): boolean {
    return this.actor?.system.hp?.value === 0 || super.isDefeated;
  }

  /** Foundry reads only the combatant's own eye, and an older world may have hidden the token alone. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !this.token?.hidden);
  }

  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Combatant.createDocuments<Temporary>>
  ): Promise<Combatant.TemporaryIf<Temporary>[]> {
    const returning = data && operation?.parent && !operation.keepId && withFormerSeats(data, operation.parent);
    if (!returning) return super.createDocuments(data, operation);
    return super.createDocuments(returning, { ...operation, keepId: true });
  }

  /** Foundry may send the turn along with any update. One that crosses an End turn would then put the turn back. */
  protected static override async _preUpdateOperation(
    documents: Combatant.Implementation[],
    operation: Combatant.Database.Update,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateOperation(documents, operation, user)) === false) return false;
    if (operation.combatTurn === operation.parent?.turn) delete operation.combatTurn;
  }

  protected override async _preUpdate(...args: Parameters<Combatant["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed, options] = args;
    const { initiative, defeated } = changed;
    // A typed number decides the place by itself, whatever band or side the last roll gave.
    if (
      initiative !== undefined &&
      initiative !== this.initiative &&
      changed.system?.tiebreak === undefined &&
      !changed.flags?.embate?.receipt &&
      !isGroupWrite(options)
    ) {
      foundry.utils.mergeObject(changed, rankUpdate(await this.#takeTyped(initiative)));
    }
    const { spent, rounds } = changed.system ?? {};
    // A macro that writes `spent` replaces all that was spent.
    if (Array.isArray(spent) && !rounds)
      foundry.utils.setProperty(changed, "system.rounds", this.#roundsWith(spent as SpentEntry[]));
    // The skull and the status are one mark. The status goes first, so that Foundry's own toggle finds nothing to do.
    if (typeof defeated === "boolean" && this.actor?.isOwner) await setDownStatus(this.actor, defeated);
  }

  #roundsWith(spent: SpentEntry[]): Record<number, SpentEntry> {
    const cleared = this.system.spent.map(({ round, restarts }) => entryFor(round, restarts));
    return byRound([...cleared, ...spent.map((entry) => ({ ...entryFor(0, 0), ...entry }))]);
  }

  /** The rank that a typed number gives this combatant. Its group is moved there first, all in one write. */
  async #takeTyped(initiative: number | null): Promise<Rank | null> {
    const members = membersWith(this).filter(({ isOwner }) => isOwner);
    const others = (this.parent?.turns ?? []).filter((other) => other !== this && !members.includes(other));
    const ranks = others.flatMap(({ system }) => system.rank ?? []);
    const rank = initiative === null ? null : typedRank(Number(initiative), ranks, members.length > 0);
    if (!members.length) return rank;
    await rankGroup(members, rank);
    return this.system.rank;
  }

  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { actor } = this;
    // With no token, the tracker would show an NPC's true name.
    if (actor?.type === "npc" && !this.tokenId && !args[0].name) {
      this.updateSource({ name: publicName({ actor, token: null, combatant: null }) });
    }
  }
}

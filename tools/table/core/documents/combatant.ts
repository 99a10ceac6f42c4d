import { OWNERSHIP } from "../constants.ts";
import { Document } from "../document.ts";
import { flag, identity, IdField, image, number, text, typed, type Schema } from "../document-fields.ts";
import { CONFIG, game } from "../env.ts";
import { asList } from "../objects.ts";
import type { Operation } from "../operations.ts";
import { Roll } from "../roll.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** Sends a `turn` with the write, so that the same combatant stays current. An update may `always` carry one. */
function keepTurn(operation: Operation, after: (combatants: Combatant[]) => Combatant[], always = false): void {
  const combat = operation.parent as Combat;
  const { combatant: current, turn } = combat;
  if (!current || turn === null || "combatTurn" in operation) return;
  const order = combat.sorted(after(combat.combatants.contents));
  const next = [...combat.turns.slice(turn), ...combat.turns].find(({ id }) => order.some((other) => other.id === id));
  const index = next ? order.findIndex(({ id }) => id === next.id) : null;
  if (always || index !== turn) operation.combatTurn = index;
}

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("Combatant"),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
      group: new IdField(),
    };
  }

  static override async _preCreateOperation(documents: Document[], operation: Operation): Promise<void> {
    keepTurn(operation, (combatants) => [...combatants, ...(documents as Combatant[])]);
  }

  static override async _preUpdateOperation(_documents: Document[], operation: Operation): Promise<void> {
    const updated = (combatant: Combatant): Combatant => {
      const changes = asList(operation.updates).find(({ _id }) => _id === combatant.id);
      const copy = changes ? (combatant.clone({}, { keepId: true }) as Combatant) : combatant;
      if (changes) copy.updateSource(changes);
      return copy;
    };
    keepTurn(operation, (combatants) => combatants.map(updated), true);
  }

  static override async _preDeleteOperation(documents: Document[], operation: Operation): Promise<void> {
    keepTurn(operation, (combatants) => combatants.filter((combatant) => !documents.includes(combatant)));
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? ""));
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Participant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? Reflect.get(game.system, "initiative"));
  }
  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), { ...(this.actor?.getRollData() as object) });
  }
}

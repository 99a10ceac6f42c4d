import { worldRules } from "../data/settings.ts";
import { wearOnePerSlot } from "../data/slots.ts";
import { inTime } from "../referee/line.ts";
import { keepWithinMax } from "./limits.ts";
import { hasFaultyRules } from "./rule-guard.ts";

/** The latest change typed in each actor's token bar. */
const barChanges = new WeakMap<EmbateActor, Promise<unknown>>();

export class EmbateActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  /** A copy has its original's observers. In their actors list it would give away a prepared fight, and the hidden. */
  override get visible(): boolean {
    const isCopy = this.flags.embate?.copyFor && this.folder?.getFlag("embate", "copies");
    return super.visible && (this.isOwner || !isCopy);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    if (hasFaultyRules(data)) return false;
    wearOnePerSlot(this.items.contents);
    const isCharacter = this.type === "character";
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const prototypeToken = {
      actorLink: isCharacter,
      disposition: isCharacter ? FRIENDLY : HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      ...data.prototypeToken,
      // A new scene shows a player only what her token sees.
      sight: { enabled: isCharacter, ...data.prototypeToken?.sight },
    };
    const { characterHp, npcHp } = worldRules();
    const given = (field: string): unknown => foundry.utils.getProperty(data, `system.hp.${field}`);
    const max = Number(given("max") ?? given("value") ?? (isCharacter ? characterHp : npcHp));
    this.updateSource({ prototypeToken, system: { hp: { max, value: Number(given("value") ?? max) } } });
    // One that comes with its attributes is imported, copied or ready-made, and is taken as it is.
    if (isCharacter && !foundry.utils.getProperty(data, "system.attributes"))
      this.updateSource({ system: { budgeted: true } });
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed, options] = args;
    if (hasFaultyRules(changed, this._source.system.rules)) return false;
    const resources = Object.keys(Object(foundry.utils.getProperty(changed, "system.resources")));
    for (const path of ["hp", ...resources.map((key) => `resources.${key}`)])
      keepWithinMax(this, changed, `system.${path}`);
    // Healing by hand clears the mark of Down. The referee's own writes carry a receipt, and leave that to the rules.
    const isRaised = Number(foundry.utils.getProperty(changed, "system.hp.value")) > this.system.hp?.value;
    if (isRaised && !changed.flags?.embate?.receipt) Object.assign(options, { embateHealed: true });
    // Players know an NPC by its token's name, which follows the actor's until the narrator sets them apart.
    const tokenFollows = !this.isToken && this.prototypeToken.name === this.name && !changed.prototypeToken?.name;
    if (changed.name && tokenFollows) foundry.utils.setProperty(changed, "prototypeToken.name", changed.name);
  }

  /** A difference counts from the stored value, so a quick second one waits until the first is saved. */
  override modifyTokenAttribute(...args: Parameters<Actor["modifyTokenAttribute"]>): Promise<this | undefined> {
    const change = Promise.resolve(barChanges.get(this)).then(() => super.modifyTokenAttribute(...args));
    barChanges.set(this, Promise.allSettled([inTime(change)]));
    return change;
  }

  /** Adds `@h`, `@f`, `@v`, `@i` and `@m` to a copy: the original is the actor's live data. */
  override getRollData(): Record<string, unknown> {
    return { ...super.getRollData(), ...this.system.attributes };
  }
}

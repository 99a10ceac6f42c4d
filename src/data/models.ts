import { CharacterData, NpcData } from "./actor-data.ts";
import { CardData, WelcomeData } from "./card-data.ts";
import { CombatantData } from "./combatant-data.ts";
import { defaultConfig, resourceTypes } from "./content.ts";
import { DeclarationData } from "./declaration-data.ts";
import { EncounterData } from "./encounter-data.ts";
import { ClassData, ConditionData, GearData, ProficiencyData, SkillData, SpellData, WeaponData } from "./item-data.ts";

const MODELS = {
  Actor: { character: CharacterData, npc: NpcData },
  Item: {
    weapon: WeaponData,
    skill: SkillData,
    spell: SpellData,
    proficiency: ProficiencyData,
    class: ClassData,
    gear: GearData,
    condition: ConditionData,
    encounter: EncounterData,
  },
  Combatant: { base: CombatantData },
  ChatMessage: { action: CardData, declaration: DeclarationData, welcome: WelcomeData },
};

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.Combatant.dataModels, MODELS.Combatant);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  CONFIG.EMBATE = defaultConfig();
}

/** Call it again when the world's resources change. */
export function registerTokenBars(): void {
  const bars = {
    bar: ["hp", "ap", ...Object.keys(resourceTypes()).map((key) => `resources.${key}`)],
    value: ["hp.shield"],
  };
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
}

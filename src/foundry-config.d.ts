// What the typings need to know about this system.
import type { Interception } from "./compat/dice-so-nice.ts";
import type { CharacterData, NpcData } from "./data/actor-data.ts";
import type { CardData, WelcomeData } from "./data/card-data.ts";
import type { CombatantData } from "./data/combatant-data.ts";
import type { EmbateConfig } from "./data/content.ts";
import type { DeclarationData } from "./data/declaration-data.ts";
import type { EncounterData } from "./data/encounter-data.ts";
import type {
  ClassData,
  ConditionData,
  GearData,
  ProficiencyData,
  SkillData,
  SpellData,
  WeaponData,
} from "./data/item-data.ts";
import type { Command } from "./rules/core/commands.ts";
import type { GameEvent } from "./rules/core/events.ts";
import type { ArchiveFlag } from "./ui/archive/records.ts";
import type { MadeMark } from "./ui/temporary-actors.ts";

declare global {
  interface CONFIG {
    EMBATE: EmbateConfig;
  }
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemNameConfig {
    name: "embate";
  }

  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore"; discriminate: "all" };
    Combatant: { moduleSubtype: "ignore" };
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData };
    Item: {
      weapon: typeof WeaponData;
      skill: typeof SkillData;
      spell: typeof SpellData;
      proficiency: typeof ProficiencyData;
      class: typeof ClassData;
      gear: typeof GearData;
      condition: typeof ConditionData;
      encounter: typeof EncounterData;
    };
    Combatant: { base: typeof CombatantData };
    ChatMessage: { action: typeof CardData; declaration: typeof DeclarationData; welcome: typeof WelcomeData };
  }

  interface SettingConfig {
    "core.messageMode": string;
    "embate.ruleset": string;
    "embate.options": ObjectConstructor;
    "embate.showNpcNumbers": boolean;
    "embate.showOdds": boolean;
    "embate.playerUndo": boolean;
    "embate.lenientMoves": boolean;
    "embate.playDeclared": boolean;
    "embate.houseRules": ArrayConstructor;
    "embate.damageTypes": ArrayConstructor;
    "embate.resources": ArrayConstructor;
    "embate.format": number;
    "embate.welcomed": boolean;
  }

  interface FlagConfig {
    /** `copyFor`: the combat that an NPC was copied for. `demo`: made by the welcome card. `selfCheck`: who ran it. */
    Actor: {
      embate: {
        receipt?: number;
        copyFor?: string;
        /** The uuid of the NPC that it is a copy of, which may be in a compendium. */
        original?: string;
        demo?: boolean;
        selfCheck?: string;
        selfCheckTab?: string;
        made?: MadeMark;
        /** Its own uuid, while the players may take its things. */
        loot?: string;
        /** The user that a blank hero was handed out to. */
        madeFor?: string;
        /** The makers that were submitted for it, in the order in which the server took them. */
        makers?: Record<string, boolean>;
      };
    };
    /** `granted`: what an item was when a level gave it. `rare`: no starting gear. */
    Item: { embate: { receipt?: number; granted?: string; rare?: boolean } };
    ActiveEffect: { embate: { timer?: Record<string, unknown>; condition?: Record<string, unknown>; noHp?: boolean } };
    /** `revealed`: how many of a card's steps it had when it was revealed to everyone, at the time `revealedAt`. */
    ChatMessage: { embate: { revealed?: number; revealedAt?: number } };
    /** `areas` and `spots`: the size of the board. */
    Combat: {
      embate: {
        board?: boolean;
        /** The uuid of the saved encounter that it was started from. */
        encounter?: string;
        areas?: number;
        spots?: number;
        areaNames?: Record<string, string>;
        /** Copies of one NPC share an initiative. */
        grouped?: boolean;
        clock?: Record<string, unknown>;
        turns?: Record<string, unknown>;
        endedTurn?: string;
        demo?: boolean;
        selfCheck?: string;
        selfCheckTab?: string;
      };
    };
    /** `waitsUnseen`: hidden only until its fight begins. `placed`: an encounter made its token. */
    Combatant: { embate: { receipt?: number; waitsUnseen?: boolean; placed?: boolean } };
    Folder: { embate: { copies?: boolean; archives?: boolean; demo?: boolean; actors?: string[] } };
    JournalEntryPage: { embate: { archive?: ArchiveFlag } };
    Scene: { embate: { demo?: boolean } };
    User: {
      embate: {
        tab?: string;
        claim?: number;
        withdrawn?: string[];
        check?: string;
        sealed?: number;
        seenLevels?: string[];
        reposition?: boolean;
        repositionIn?: string;
        spareLines?: { lane: string; text: string }[];
        logCopied?: Record<string, number>;
      };
    };
  }

  namespace Hooks {
    interface HookConfig {
      "embate.preAction": (command: Command, user: User.Implementation) => boolean | void;
      "embate.action": (report: { card: string; user: string; events: GameEvent[] }) => void;
      diceSoNiceMessageProcessed: (id: string, interception: Interception) => void;
      diceSoNiceRollStart: (id: string | null, context: { user: User.Implementation }) => void;
      diceSoNiceRollComplete: (id: string) => void;
      error: (location: string, error: Error) => void;
      preMoveToken: (token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation) => boolean | void;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.MovementOperation,
        operation: object,
        user: User.Implementation,
      ) => void;
    }
  }
}

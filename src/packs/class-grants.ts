import type { CLASSES } from "./classes.ts";
import type { ItemKey } from "./items.ts";

/** What each class gives, by level. Level 1 is its starting gear. */
export const CLASS_GRANTS: Record<string, Record<number, ItemKey[]>> = {
  guardian: {
    1: ["sword", "shield", "shield-bash", "potion"],
    2: ["challenge"],
    3: ["mighty-blow"],
    4: ["stand-firm"],
    5: ["war-cry"],
  },
  duelist: {
    1: ["sword", "jerkin", "lunge", "potion"],
    2: ["sand-in-the-eyes"],
    3: ["double-cut"],
    4: ["cornered"],
    5: ["whirlwind"],
  },
  hunter: {
    1: ["bow", "dagger", "arrows", "aimed-shot", "tracking"],
    2: ["first-aid"],
    3: ["volley"],
    4: ["light-sleeper"],
    5: ["hamstring"],
  },
  rogue: {
    1: ["dagger", "sling", "cloak", "hamstring", "lockpicking"],
    2: ["sand-in-the-eyes"],
    3: ["vanish"],
    4: ["double-cut"],
    5: ["venom-dagger"],
  },
  mage: {
    1: ["staff", "ember-dart", "rime", "lore", "potion"],
    2: ["veil"],
    3: ["fireball"],
    4: ["hex"],
    5: ["thunderbolt"],
  },
  healer: {
    1: ["spear", "jerkin", "mend", "ward"],
    2: ["absolution"],
    3: ["daybreak"],
    4: ["regrowth"],
    5: ["blessed-mace"],
  },
} satisfies Record<keyof typeof CLASSES, Record<number, ItemKey[]>>;

/** What belongs to monsters, is treasure, or is a class's prize. The maker does not offer it. */
export const RARE: string[] = [
  ...(["fangs", "pounce", "web"] as const),
  ...(["venom-dagger", "blessed-mace", "salamander-charm", "spiked-armour", "giant-belt"] as const),
  ...(["double-cut", "whirlwind", "volley", "vanish", "fireball", "thunderbolt", "daybreak"] as const),
] satisfies ItemKey[];

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { ACTORS, iconPath } from "../../src/packs/documents.ts";
import { ITEMS } from "../../src/packs/items.ts";

/** Our file's name, and the game-icons.net drawing in it. */
const SYSTEM_ICONS = {
  weapon: "broadsword",
  skill: "sword-spin",
  spell: "magic-swirl",
  proficiency: "juggler",
  class: "vertical-banner",
  gear: "knapsack",
  encounter: "crossed-swords",
  down: "knockout",
  prone: "falling",
  hidden: "hood",
  condition: "aura",
  bleeding: "bleeding-wound",
  burning: "small-fire",
  poisoned: "poison-bottle",
  regenerating: "regeneration",
  stunned: "knocked-out-stars",
  held: "manacles",
  silenced: "silence",
  blinded: "blindfold",
  taunted: "enrage",
  slowed: "snail",
  hasted: "sprint",
};

/** Of a new practice table's two fighters. */
const PORTRAITS = [
  { path: iconPath("character", "ana"), drawing: "woman-elf-face", kind: "character" },
  { path: iconPath("npc", "bruno"), drawing: "viking-head", kind: "npc" },
];

const SET = "node_modules/@iconify-json/game-icons/icons.json";

const INK = "#f3efe4";

/** Dark enough for the ink to read on them, in both themes and on any map. */
const COLOURS: Record<string, string> = {
  weapon: "#3d4f5e",
  skill: "#7d4a1c",
  spell: "#503a7d",
  proficiency: "#2f5e3c",
  class: "#6e2f52",
  gear: "#5c5233",
  character: "#1c5d6b",
  npc: "#7f2722",
  encounter: "#7f2722",
};
const STATUS_COLOUR = "#2c3a43";

interface Icon {
  path: string;
  drawing: string;
  /** An item's type, an actor's type or a status. */
  kind: string;
}

export const ICONS: Icon[] = [
  ...Object.entries(SYSTEM_ICONS).map(([kind, drawing]) => ({ path: `icons/${kind}.svg`, drawing, kind })),
  ...ITEMS.map(({ type, key, icon }) => ({ path: iconPath(type, key), drawing: icon, kind: type })),
  ...(["character", "npc"] as const).flatMap((kind) =>
    Object.entries(ACTORS[kind]).map(([key, { icon }]) => ({ path: iconPath(kind, key), drawing: icon, kind })),
  ),
  ...PORTRAITS,
];

function tile(body: string, colour: string): string {
  return `<rect width="512" height="512" rx="72" fill="${colour}"/><g transform="translate(56 56) scale(.78)">${body}</g>`;
}

/** A light ring inside a dark one, so that the token stands out from a map of any brightness. */
function token(body: string, colour: string): string {
  const disc = `<circle cx="256" cy="256" r="254" fill="#14171b"/><circle cx="256" cy="256" r="234" fill="${colour}" stroke="${INK}" stroke-width="16"/>`;
  return `${disc}<g transform="translate(92 92) scale(.64)">${body}</g>`;
}

export function writeIcons(dist: string): void {
  const { icons } = JSON.parse(readFileSync(SET, "utf8")) as { icons: Record<string, { body: string }> };
  for (const { path, drawing, kind } of ICONS) {
    const body = icons[drawing]?.body;
    if (!body) throw new Error(`game-icons has no drawing named "${drawing}".`);
    const frame = kind in ACTORS ? token : tile;
    const credit = `<!-- "${drawing}" from game-icons.net, CC BY 3.0, recoloured and framed. Its author is named in CREDITS.md. -->`;
    mkdirSync(dirname(`${dist}/${path}`), { recursive: true });
    writeFileSync(
      `${dist}/${path}`,
      `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512" color="${INK}">${credit}${frame(body, COLOURS[kind] ?? STATUS_COLOUR)}</svg>`,
    );
  }
}

import { openBoard } from "./open-board.ts";

function isOnBoard(combat: Combat.Implementation | null): combat is Combat.Implementation {
  return Boolean(combat?.started && combat.getFlag("embate", "board"));
}

/**
 * A player has no map to show her where she stands, so the board opens when her fight begins or leaves the map, and
 * when she joins it late.
 */
export function registerBoard(): void {
  Hooks.on("createCombatant", ({ isOwner, parent }) => {
    if (!game.user.isGM && isOwner && isOnBoard(parent)) void openBoard(parent);
  });
  Hooks.on("updateCombat", (combat, changed, options, userId) => {
    const isRewound = "direction" in options && options.direction === -1;
    const hasBegun = changed.round === 1 && !isRewound;
    const hasLeftMap = foundry.utils.getProperty(changed, "flags.embate.board") === true;
    if (!(hasBegun || hasLeftMap) || !isOnBoard(combat)) return;
    if (!game.user.isGM && combat.combatants.some(({ isOwner }) => isOwner)) void openBoard(combat);
    // A fight that was prepared during another one comes into the players' trackers only now.
    if (hasBegun && game.user.isGM && userId === game.user.id && !combat.active) void combat.activate();
  });
}

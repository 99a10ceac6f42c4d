import { isV14 } from "./generation.ts";

const ADD_MODE = 2;
const ALWAYS_SHOW_ICON = 2;

interface StoredChange {
  key?: string;
  value?: unknown;
  mode?: number;
  type?: string;
}

interface Addition {
  key: string;
  value: number;
}

function changesOf(effect: ActiveEffect.Implementation): StoredChange[] {
  const holder: unknown = isV14() ? effect.system : effect;
  return (holder as { changes?: StoredChange[] }).changes ?? [];
}

export function hasChanges(effect: ActiveEffect.Implementation): boolean {
  return changesOf(effect).length > 0;
}

/** The changes of an effect that add or subtract a number, on either generation. */
export function additionsOf(effect: ActiveEffect.Implementation): Addition[] {
  return changesOf(effect).flatMap((change) => {
    const type = isV14() ? change.type : change.mode === ADD_MODE && "add";
    const value = Number(change.value) * (type === "subtract" ? -1 : 1);
    return (type === "add" || type === "subtract") && Number.isInteger(value) ? [{ key: change.key ?? "", value }] : [];
  });
}

/** The part of a new effect's data that differs by generation. */
export function effectDataWith(additions: Addition[]): object {
  if (!isV14()) return { changes: additions.map(({ key, value }) => ({ key, mode: ADD_MODE, value: String(value) })) };
  return { showIcon: ALWAYS_SHOW_ICON, system: { changes: additions.map((change) => ({ ...change, type: "add" })) } };
}

/** v13 shows only temporary effects on a token. v14 has `showIcon`, and would take a temporary one into its own expiry. */
export function iconNeedsTemporary(): boolean {
  return !isV14();
}

/** On v13 an item's effects are otherwise copied to its owner, and outlive unequipping it. */
export function applyEffectsFromItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

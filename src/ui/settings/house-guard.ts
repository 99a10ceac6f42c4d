// Refuses house rules that could not run, whether they come from the editor, a macro or a module.
import { mayStore, storedRules } from "../rules/holder.ts";

/** A setting's value travels as JSON. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function mayWrite({ key }: { key: string }, { value }: { value?: unknown }): boolean {
  return key !== "embate.houseRules" || value === undefined || mayStore(parsed(value), storedRules("house"));
}

export function guardHouseRules(): void {
  Hooks.on("preCreateSetting", mayWrite);
  Hooks.on("preUpdateSetting", mayWrite);
}

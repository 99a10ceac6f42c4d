import { hasFled } from "../world/fled.ts";
import { t } from "./i18n.ts";

/** For one who counts as Down, as one who got away does too. */
export function downLabel(actor: Actor.Implementation): string {
  return t(hasFled(actor) ? "EMBATE.Status.fled" : "EMBATE.Status.down");
}

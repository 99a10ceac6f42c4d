// Action points are kept on the combatant, so Foundry does not know when a token's bar for them is out of date.
import { withSeatsIndexed } from "../../data/seats.ts";

const drawn = new WeakMap<object, string>();

export function refreshPointBars(): void {
  if (!canvas?.ready) return;
  withSeatsIndexed(() => {
    for (const token of canvas?.tokens?.placeables ?? []) {
      const { bar1, bar2, actor } = token.document;
      if (bar1.attribute !== "ap" && bar2.attribute !== "ap") continue;
      const points = JSON.stringify(actor?.system.ap ?? null);
      if (drawn.get(token) !== points) token.renderFlags.set({ refreshBars: true });
      drawn.set(token, points);
    }
  });
}

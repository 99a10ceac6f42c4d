export const PHYSICAL = "physical";

/** The types that every world has. A world or a module can add more. */
export const DAMAGE_TYPES = [PHYSICAL, "fire", "cold", "lightning", "poison", "holy", "dark"] as const;

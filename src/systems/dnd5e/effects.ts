// Foundry 14 calls an effect with no duration passive, which would list a drug among the character's lasting traits.
import type { Change } from "../adapter";
import { activeEffect, EFFECT_CARRIER } from "../carriers";
import { read, wrap } from "../host";
import type { Carrier, Listener } from "../table";
import { AT_ROLL } from "./rolls";
import { isVersion6 } from "./stats";

export const CARRIER: Carrier<Change> = {
  ...EFFECT_CARRIER,
  missing: (change, actor) => (change.key === AT_ROLL ? undefined : EFFECT_CARRIER.missing?.(change, actor)),
  pack: (loads, actor) => ({
    activeEffects: loads.map((load) => {
      const atRoll = load.entries.filter(({ key }) => key === AT_ROLL);
      const changes = load.entries.filter(({ key }) => key !== AT_ROLL);
      return {
        ...activeEffect(load, changes),
        flags: {
          // Written even if empty, because an effect is reused for the next.
          comedown: { [AT_ROLL]: `[${atRoll.map(({ value }) => value).join()}]` },
          ...(isVersion6(actor) && { dnd5e: { isTemporary: true } }),
        },
      };
    }),
  }),
};

type Categories = Record<"passive" | "temporary", { effects: ActiveEffect[] }>;

/** Version 5 has that flag too, but does not keep Foundry 14 from expiring the effect. Only its list is changed. */
export const effects: Listener = () => {
  if (game.release.generation < 14 || !game.system.version.startsWith("5.")) return;
  wrap("game.dnd5e.applications.components.EffectsElement.prepareCategories", (_element, proceed) => {
    const categories = proceed() as Categories;
    const { passive, temporary } = categories;
    temporary.effects.push(...passive.effects.filter((effect) => read(effect, "flags.comedown.effect")));
    passive.effects = passive.effects.filter((effect) => !temporary.effects.includes(effect));
    return categories;
  });
};

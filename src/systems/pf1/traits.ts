// Resistances, immunities and vulnerabilities, which a buff's Changes cannot give. Each of our buffs lists its own in
// a flag, and they join the sheet's as the system prepares it.
import { listAt, on, read, required } from "../host";
import type { Listener } from "../table";
import { SEPARATOR, type TraitEntry } from "../traits";

const LISTS = ["di", "dv", "ci"];
export const TEXTS = ["dr.custom", "eres.custom"];

/** Release 11 calls each such list `total`. */
export const traitList = (actor: Actor, trait: string): string[] => [
  ...((read(actor, `system.traits.${trait}.total`) as Set<string> | undefined) ??
    required<string[]>(actor, `system.traits.${trait}.value`)),
];

/** What our buffs add to one trait. */
export const ourMembers = (actor: Actor, trait: string): string[] =>
  actor.items
    .filter((item) => !!read(item, "flags.comedown.traits") && !!read(item, "system.active"))
    .flatMap((item) => [read(item, "flags.comedown.traits")].flat() as (TraitEntry | null)[])
    .flatMap((entry) => (entry?.trait === trait ? String(entry.member) : []));

/** The list without what only our buffs put there. Release 11 stores it with no `value`. */
export function othersInList(actor: Actor, trait: string): string[] {
  const path = `system.traits.${trait}`;
  const stored = [read(actor._source, `${path}.value`) ?? read(actor._source, path)].flat();
  const ours = ourMembers(actor, trait).filter((member) => !stored.includes(member));
  return traitList(actor, trait).filter((member) => !ours.includes(member));
}

/** It may run twice on the same data, so it adds nothing that is there. */
function addTraits(actor: Actor): void {
  if (!read(actor, "flags.comedown.record")) return;
  for (const trait of LISTS) {
    const path = `system.traits.${trait}`;
    for (const member of ourMembers(actor, trait)) {
      const standard = read(actor, `${path}.standard`) as Set<string> | undefined;
      if (standard)
        for (const set of [standard, read(actor, `${path}.total`)]) (set as Set<string> | undefined)?.add(member);
      else foundry.utils.setProperty(actor, `${path}.value`, [...new Set([...listAt(actor, `${path}.value`), member])]);
    }
  }
  for (const trait of TEXTS) {
    const path = `system.traits.${trait}`;
    const parts = [read(actor._source, path), ...new Set(ourMembers(actor, trait))];
    if (parts.length > 1) foundry.utils.setProperty(actor, path, parts.filter(Boolean).join(SEPARATOR));
  }
}

export const traits: Listener = () => {
  on("pf1PrepareDerivedActorData", addTraits);
  // The world's actors were prepared before any module's `setup`.
  game.actors.forEach(addTraits);
};

// What no field of the sheet can hold, and so is added as the system prepares a roll: advantage on attacks, and
// situational modifiers, which the roll dialog offers.
import * as v from "valibot";
import { type Modifier, ModifierSchema, type Stat, canonicalStat } from "../../engine/effects/effect";
import type { Change } from "../adapter";
import { call, on, read } from "../host";
import { covers } from "../stats";
import type { Listener } from "../table";
import { skillSlug } from "./words";

/** The key of a change that the carrier keeps in this flag of the effect, in place of applying it. */
export const AT_ROLL = "atRoll";

export const atRoll = (modifier: Modifier): Change[] => [
  { key: AT_ROLL, operation: "add", value: JSON.stringify(modifier) },
];

export interface RollOptions {
  advantage?: boolean;
  disadvantage?: boolean;
}

/** The system's description of a roll in the making. */
export interface RollProcess extends RollOptions {
  hookNames: string[];
  /** The actor, or for an attack, its activity. */
  subject?: object;
  ability?: string;
  skill?: string;
  attackMode?: string;
  rolls?: { options: RollOptions }[];
  /** One of our own checks, which has already counted the situations that it names. */
  comedownCheck?: boolean;
}

const actorOf = ({ subject }: RollProcess): Actor | undefined =>
  subject instanceof Actor ? subject : (read(subject ?? {}, "actor") as Actor | undefined);

const only = (applies: boolean, stat: Stat): Stat[] => (applies ? [stat] : []);

/** The stats that name this roll most narrowly, and the broad one for a roll with no narrow stat of ours. */
function statsOf(process: RollProcess): Stat[] {
  const { hookNames, subject, skill, ability, attackMode } = process;
  const is = (name: string): boolean => hookNames.some((hook) => hook.toLowerCase() === name);
  if (is("attack")) {
    const kind = String(call(subject, "getActionType", attackMode));
    return [
      kind.startsWith("m") ? "meleeAttacks" : "rangedAttacks",
      ...only(kind.endsWith("sak"), "roll.spell-attacks"),
    ];
  }
  if (is("savingthrow"))
    return [
      "saves",
      canonicalStat(`save.${ability}`),
      ...only(is("deathsave"), "roll.death-saves"),
      ...only(is("concentration"), "roll.concentration"),
    ];
  if (is("initiativedialog")) return ["initiative", "dexChecks"];
  return [
    "checks",
    `${ability}Checks` as Stat,
    `skill.${skillSlug(skill ?? "")}`,
    ...only(!!skill, "roll.skill-checks"),
  ];
}

/** Our effects' modifiers that reach this roll, each with its effect's name. */
export function modifiersAt(process: RollProcess): (Modifier & { name: string })[] {
  return (actorOf(process)?.appliedEffects ?? []).flatMap((effect) => {
    const stored = v.safeParse(StoredSchema, read(effect, `flags.comedown.${AT_ROLL}`));
    if (!stored.success) return [];
    const reaching = stored.output.filter(({ stat }) => statsOf(process).some((rolled) => covers(stat, rolled)));
    return reaching.map((modifier) => ({ ...modifier, name: effect.name }));
  });
}

const StoredSchema = v.pipe(v.string(), v.parseJson(), v.array(ModifierSchema));

export const rolls: Listener = () => {
  on("dnd5e.preRollAttack", (process: RollProcess) => {
    const actor = actorOf(process);
    const modes = modifiersAt(process).flatMap(({ mode, against }) => (mode && !against ? mode : []));
    // The system lists the conditions that hinder attacks, such as Poisoned, but does not apply them.
    const isDrugged = actor?.appliedEffects.some((effect) => read(effect, "flags.comedown.effect"));
    if (isDrugged && call(actor, "hasConditionEffect", "attackDisadvantage")) modes.push("disadvantage");
    for (const { options } of process.rolls ?? []) for (const mode of modes) options[mode] = true;
  });
  on("renderD20RollConfigurationDialog", async (dialog: { config: RollProcess; element: HTMLElement }) => {
    const offers = dialog.config.comedownCheck ? [] : modifiersAt(dialog.config).filter(({ against }) => against);
    if (offers.length) (await import("./offers")).offer(dialog, offers);
  });
};

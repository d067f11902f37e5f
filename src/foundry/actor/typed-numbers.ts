// A number that the GM typed either overrides the sheet's, or stands in until the sheet has one.
import type { Profile } from "../../engine/context";

interface Typed {
  profile?: Profile;
  standIns?: string[];
}

export const isOnSheet = (sheet: Profile, name: string): boolean => sheet[name as keyof Profile] !== undefined;

/** Settings stored before the two were told apart have no list of stand-ins, so all their numbers override. */
export function typedInForce({ profile = {}, standIns = [] }: Typed, sheet: Profile): Profile {
  return Object.fromEntries(
    Object.entries(profile).filter(([name]) => !(standIns.includes(name) && isOnSheet(sheet, name))),
  );
}

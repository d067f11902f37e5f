// The invented names of the catalogue's real-world drugs. Ids never change, so either name can be had from the other.

/** Each substance's real name, and its invented one. */
const NAMES = {
  alcohol: ["Alcohol", "Tanglefoot"],
  amphetamines: ["Amphetamines", "Jitterwick"],
  "black-coffee": ["Black Coffee", "Wakeroot Brew"],
  cannabis: ["Cannabis", "Idleleaf"],
  cocaine: ["Cocaine", "Brightfrost"],
  crack: ["Crack", "Sparkstone"],
  dmt: ["DMT", "Farstep"],
  epinephrine: ["Epinephrine", "Heartspur"],
  heroin: ["Heroin", "Hushwater"],
  lsd: ["LSD", "Prismdew"],
  meth: ["Meth", "Longburn"],
  methadone: ["Methadone", "Evenkeel"],
  morphine: ["Morphine", "Lullwort"],
  nicotine: ["Nicotine", "Emberleaf"],
  oxycodone: ["Oxycodone", "Softfall"],
  "pep-pills": ["Pep Pills", "Dawnseeds"],
  "prescription-painkillers": ["Prescription Painkillers", "Easebark Tablets"],
  "strong-drink": ["Strong Drink", "Thunderdram"],
} as const;

export type RealSubstance = keyof typeof NAMES;

/** What the catalogue's versions of one drug share: the id, less its rule set and any conversion. */
export const substanceOf = (id: string): string => id.replace(/^[^-]+-|-as-.+$/g, "");

export const isRealDrug = (id: string): boolean => Object.hasOwn(NAMES, substanceOf(id));

/** The invented name for a real one, or the reverse. A stack's number, as in "Morphine (2)", is kept. */
export function swapName(name: string, invented: boolean): string {
  const plain = name.replace(/ \(\d+\)$/, "");
  const pair = Object.values(NAMES).find((names) => names[invented ? 0 : 1] === plain);
  return pair ? pair[invented ? 1 : 0] + name.slice(plain.length) : name;
}

/** The drug's name with invented names on or off. One that someone gave it stays. */
export const nameOf = ({ id, name }: { id: string; name: string }, invented: boolean): string =>
  isRealDrug(id) ? swapName(name, invented) : name;

import type { SystemModel } from "../systems/model";

const files = import.meta.glob<{ default?: SystemModel }>("../systems/*.ts", { eager: true });

export const majorVersion = ({ version }: SystemModel): number => parseInt(version);

/** Every model in the systems folder. A system with several has its oldest first. */
export const MODELS: SystemModel[] = Object.values(files)
  .flatMap((file) => file.default ?? [])
  .sort((one, other) => one.id.localeCompare(other.id) || majorVersion(one) - majorVersion(other));

export const modelsOf = (id: string): SystemModel[] => MODELS.filter((model) => model.id === id);

/** The default model of each system. */
export const SYSTEMS: SystemModel[] = MODELS.filter((model) => model === modelsOf(model.id)[0]);

/** The model of that major version of a system, or its oldest. */
export function findSystem(id: string, version?: number | string | null): SystemModel {
  const models = modelsOf(id);
  const [oldest] = models;
  if (!oldest) throw new Error(`The sandbox has no system "${id}". It has: ${SYSTEMS.map(({ id }) => id).join(", ")}.`);
  if (version === undefined || version === null) return oldest;
  const model = models.find((each) => String(majorVersion(each)) === String(version));
  if (model) return model;
  throw new Error(`The sandbox has version ${models.map(majorVersion).join(" or ")} of ${id}, not "${version}".`);
}

import { type Drug, familyOf } from "../../engine/drugs/drug";
import { t } from "../../foundry/i18n/words";
import { fold } from "../../library/vocabulary";
import { someNames } from "./names";

/** Which drugs are one addiction, so that a GM can join a family by name and see that it worked. */
export class Families {
  readonly drugs: Drug[];

  constructor(drugs: Drug[]) {
    this.drugs = drugs;
  }

  of(ruleset: string | undefined): Drug[] {
    return this.drugs.filter((drug) => drug.ruleset === ruleset);
  }

  /** The family that these words name, or that of the drug that they name. Other words start a new one. */
  find(typed: string, ruleset: string): string {
    const [wanted, drugs] = [fold(typed), this.of(ruleset)];
    const named = (name: (drug: Drug) => unknown): Drug | undefined =>
      drugs.find((drug) => fold(String(name(drug))) === wanted);
    const member = wanted && (named(familyOf) ?? named(({ name }) => name));
    return member ? familyOf(member) : typed;
  }

  /** A sentence on the others in this drug's family, if it has one. */
  describe({ id, family, ruleset }: Partial<Drug>): string | undefined {
    const others = this.of(ruleset).filter((drug) => drug.id !== id && familyOf(drug) === (family ?? id));
    if (!others.length) return family && t("library.card.noRelatives", { family });
    return t("library.card.relatives", { names: someNames(others.map(({ name }) => name)) });
  }
}

import { hasWords, t } from "./words";

/** One of the usual classes of drug in the user's language. Any other name stays as it was written. */
export function className(written: string): string {
  // A cure may name a class in the plural.
  const id = written.toLowerCase().replace(/s$/, "");
  const name = hasWords(`drugClass.${id}`) ? t(`drugClass.${id}`) : id;
  return name === id ? written : name;
}

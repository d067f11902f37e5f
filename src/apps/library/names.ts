/** The first few names of a list that may be long. */
export const someNames = (names: string[], shown = 8): string =>
  [...names.slice(0, shown), ...(names.length > shown ? ["…"] : [])].join(", ");

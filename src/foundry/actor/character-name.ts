import { t } from "../i18n/words";

/** An unlinked token goes by its own name. Those of one name on a scene are numbered from the second on, as placed. */
export function characterName({ name, token }: Actor): string {
  if (!token) return name;
  const namesakes = token.parent?.tokens.filter(
    (other: TokenDocument) => other.name === token.name && !other.actorLink,
  );
  const number = (namesakes ?? []).findIndex(({ id }) => id === token.id) + 1;
  return number > 1 ? t("dashboard.namesake", { name: token.name, number }) : token.name;
}

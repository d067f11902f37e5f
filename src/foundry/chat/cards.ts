import { isHidden, isMasked } from "../../engine/secrets/secrecy";
import { MODULE, derivedId, flagOf, renderTemplate, templatePath } from "../module";
import { type Source, reportOf } from "./card-data";
import { playerDetail, playersOf } from "../actor/visibility";
import { t, unenriched } from "../i18n/words";

/** Who a card is for. Foundry shows every message to its author too, so the chat log hides those meant for others. */
export type Readers = "all" | "gm" | "players";

interface Card {
  readers: Readers;
  whisper: string[];
  reports: { source: Source; data: object }[];
}

const audienceOf = ({ readers, whisper }: Pick<Card, "readers" | "whisper">): string => `${readers} ${whisper.join()}`;

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map(({ id }) => id);

/** One card for all where players may read all of it; otherwise one for the GM and a lesser one for them. */
function versionsOf(source: Source): (Pick<Card, "readers" | "whisper"> & { data?: object })[] {
  const { actor, record, owed } = source;
  const players = playersOf(actor);
  const detail = playerDetail(actor);
  const full = reportOf(source, true, "numbers");
  const ask = record.waiting?.ask;
  const gmBusiness = ask && (ask.kind === "death" || isMasked(record.state, ask.drug));
  if (players?.length === 0) return [{ readers: "gm", whisper: gmIds(), data: full }];
  if (detail === "numbers" && !gmBusiness && !owed.events.some((event) => isHidden(record.state, event))) {
    return [{ readers: "all", whisper: players ? [...gmIds(), ...players] : [], data: full }];
  }
  return [
    { readers: "gm", whisper: gmIds(), data: full },
    { readers: "players", whisper: players ?? [], data: reportOf(source, false, detail) },
  ];
}

const stepsOn = (id: string): unknown[] | undefined => {
  const message = game.messages.get(id);
  return message && ((flagOf(message, "steps") as unknown[] | undefined) ?? []);
};

async function messageOf(_id: string, { readers, whisper, reports }: Card): Promise<object> {
  const sources = reports.map(({ source }) => source);
  const only = sources.length === 1 ? sources[0]?.actor : undefined;
  return {
    _id,
    content: unenriched(await renderTemplate("card", { reports: reports.map(({ data }) => data) })),
    speaker: only ? ChatMessage.getSpeaker({ actor: only }) : { alias: t("title") },
    whisper,
    rolls: readers === "players" ? [] : sources.flatMap(({ owed }) => owed.rolls),
    flags: { [MODULE]: { readers, steps: sources.map(({ owed }) => owed.id) } },
  };
}

let partials: Promise<unknown> | undefined;

/** Registers the partials that cards and windows share. */
export const loadPartials = (): Promise<unknown> =>
  (partials ??= foundry.applications.handlebars.loadTemplates({
    comedownWaiting: templatePath("waiting"),
    comedownButton: templatePath("button"),
  }));

/** Posts one message for each audience. Ids derive from the steps, so none is posted twice. */
export async function postCards(sources: Source[]): Promise<void> {
  const cards = new Map<string, Card>();
  for (const source of sources) {
    const { batch, id: step } = source.owed;
    for (const { data, ...audience } of versionsOf(source)) {
      const shared = derivedId(batch, audienceOf(audience));
      const posted = stepsOn(shared);
      // A step that missed its batch's card gets its own.
      const id = posted && !posted.includes(step) ? derivedId(step, audienceOf(audience)) : shared;
      if (!data || stepsOn(id)) continue;
      const card = cards.get(id) ?? { ...audience, reports: [] };
      card.reports.push({ source, data });
      cards.set(id, card);
    }
  }
  if (!cards.size) return;
  await loadPartials();
  const messages = await Promise.all([...cards].map(([id, card]) => messageOf(id, card)));
  await ChatMessage.implementation.createDocuments(messages as never, { keepId: true });
}

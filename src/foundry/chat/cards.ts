// Posts the cards for stored steps: one message for each audience, and no step twice.
import { isHidden } from "../../engine/secrets/hidden-events";
import { characterName } from "../actor/character-name";
import { playerDetail, playersOf } from "../actor/visibility";
import { t } from "../i18n/words";
import { MODULE, derivedId, flagOf } from "../module";
import { createDocuments } from "../typed/documents";
import { type Readers, type Report, speaksFor, storedCard } from "./card-format";
import { plainText } from "./plain-text";
import { type Reader, type Source, promptFor, reportsOf } from "./reports";

interface Audience {
  readers: Readers;
  whisper: string[];
}

/** The reports of one step for one audience. */
interface Version {
  source: Source;
  audience: Audience;
  reader: Reader;
  reports: Report[];
  /** Whether this is the message that carries the step's dice. */
  dice: boolean;
}

const GM: Reader = { gm: true, detail: "numbers" };

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map(({ id }) => id);

const keyOf = ({ readers, whisper }: Audience): string => `${readers} ${whisper.join()}`;

function audiencesOf(actor: Actor): Record<Readers, Audience> {
  const players = playersOf(actor);
  // The players' own version is addressed as any card is, or its "To:" line would tell them that something is hidden.
  const whisper = players ? [...gmIds(), ...players] : [];
  return {
    all: { readers: "all", whisper },
    gm: { readers: "gm", whisper: gmIds() },
    players: { readers: "players", whisper },
  };
}

const hasPlayers = ({ actor }: Source): boolean => playersOf(actor)?.length !== 0;

const showsEveryEvent = ({ actor, record, pending }: Source): boolean =>
  playerDetail(actor) === "numbers" && !pending.events.some((event) => event.imagined || isHidden(record.state, event));

/** Whether the character's players may read all that the GM does. */
function isOpen(source: Source): boolean {
  const { state, waiting } = source.record;
  // A secret dose can show in the stages and effects of a step that has no secret event.
  const masked = Object.values(state.secrets).some((secret) => secret.masked);
  return hasPlayers(source) && showsEveryEvent(source) && !masked && waiting?.question.kind !== "death";
}

/**
 * The id of the message that tells this audience of the step, and whether it exists. Every client derives the same
 * ids: first the batch's, then, if another message has that, the step's own.
 */
function placeOf({ actor, pending }: Source, audience: Audience): { id: string; posted: boolean } {
  for (let attempt = 0; ; attempt++) {
    const id = attempt ? derivedId(pending.id, keyOf(audience), attempt) : derivedId(pending.batch, keyOf(audience));
    const message = game.messages.get(id);
    if (!message) return { id, posted: false };
    const steps = flagOf(message, "steps");
    if (Array.isArray(steps) && steps.includes(pending.id) && speaksFor(message, actor)) return { id, posted: true };
  }
}

/** One version for all if the players may read it whole, unless the GM's is wanted `apart`, with others' steps. */
function versionsOf(source: Source, full: Report[], apart: boolean): Version[] {
  const { all, gm, players } = audiencesOf(source.actor);
  const posted = (audience: Audience): boolean => placeOf(source, audience).posted;
  if (posted(all)) return [];
  if (isOpen(source) && !apart && !posted(gm) && !posted(players))
    return [{ source, audience: all, reader: GM, reports: full, dice: true }];
  const reader = { gm: false, detail: playerDetail(source.actor) };
  const theirs = hasPlayers(source) ? reportsOf(source, reader) : [];
  const theirDice = theirs.length > 0 && showsEveryEvent(source);
  return [
    { source, audience: gm, reader: GM, reports: full, dice: !theirDice },
    { source, audience: players, reader, reports: theirs, dice: theirDice },
  ];
}

const speakerOf = (actor: Actor): object =>
  ChatMessage.getSpeaker({ actor, ...(actor.isToken && { alias: characterName(actor) }) });

function messageOf(_id: string, { readers, whisper }: Audience, versions: Version[]): object {
  const only = versions.length === 1 ? versions[0]?.source.actor : undefined;
  const paragraphs = versions.flatMap(({ source, reader, reports }) =>
    reports.map((report) => plainText(report, !only, promptFor(source, reader)?.text)),
  );
  const card = storedCard(versions.flatMap(({ reports }) => reports));
  return {
    _id,
    content: paragraphs.join(""),
    speaker: only ? speakerOf(only) : { alias: t("title") },
    whisper,
    rolls: versions.flatMap(({ source, dice }) => (dice ? source.pending.rolls : [])),
    flags: {
      [MODULE]: {
        readers,
        steps: versions.map(({ source }) => source.pending.id),
        card,
      },
    },
  };
}

export async function postCards(sources: Source[]): Promise<void> {
  const steps = sources.map((source) => ({ source, full: reportsOf(source, GM) }));
  // The GM gets the whole party on one card, however many players' cards there are.
  const gmCards = steps
    .filter(({ full }) => full.length)
    .map(({ source }) => keyOf(audiencesOf(source.actor)[isOpen(source) ? "all" : "gm"]));
  const apart = new Set(gmCards).size > 1;

  const cards = new Map<string, { audience: Audience; versions: Version[] }>();
  for (const version of steps.flatMap(({ source, full }) => versionsOf(source, full, apart))) {
    const { source, audience, reports } = version;
    const { id, posted } = placeOf(source, audience);
    if (!posted && reports.length) cards.set(id, { audience, versions: [...(cards.get(id)?.versions ?? []), version] });
  }
  const messages = [...cards].map(([id, { audience, versions }]) => messageOf(id, audience, versions));
  if (messages.length) await createDocuments("ChatMessage", messages, { keepId: true });
}

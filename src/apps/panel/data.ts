// A character as data for `templates/panel.hbs`. It holds nothing that this user may not see.
import { hasCondition } from "../../engine/effects/derived-effects";
import type { Drug } from "../../engine/drugs/drug";
import { allRulesets, findRuleset } from "../../engine/rules/ruleset";
import { CharacterView } from "../../engine/rules/character-view";
import { type Character, characterOf } from "../../foundry/actor/character";
import { explainAndLog } from "../../foundry/errors";
import { quantityOf, stacksOf } from "../../foundry/actor/items";
import type { SectionId } from "../../foundry/actor/panel-layout";
import { flagOf } from "../../foundry/module";
import { promptOf } from "../../foundry/chat/card-data";
import { effectsToCarry } from "../../foundry/i18n/worded-effects";
import { t } from "../../foundry/i18n/words";
import "../../rulesets";
import { type Button, actionButtons, characterTools } from "./actions";
import { drugBoxes, sayLeft } from "./drugs";
import type { Showing } from "./gauges";
import { momentsOf } from "./history";
import { layoutOf } from "./layout";
import { sayRoutine } from "./routine";

interface Notice {
  icon: string;
  text: string;
  button?: Button;
}

/** What holds for the whole character, and shows whichever sections do. */
function noticesOf({ record, state, context }: Character): Notice[] {
  const { paused, secrets } = state;
  const routine = sayRoutine(state);
  const { isGM } = game.user;
  const notices: Notice[] = [];
  const add = (icon: string, text: string, button: Button): void => {
    notices.push({ icon, text, button: isGM ? button : undefined });
  };
  if (hasCondition(state, context, "dead")) notices.push({ icon: "fa-skull", text: t("panel.dead") });
  if (paused) add("fa-pause", t("panel.paused"), { command: "resume", label: t("panel.resume") });
  if (routine) add("fa-repeat", routine, { command: "stopRoutine", label: t("panel.routine.stop") });
  for (const [id, { label }] of Object.entries(isGM ? secrets : {})) {
    const text = t(label ? "panel.secret.labelled" : "panel.secret.plain", { drug: record.names[id] ?? id, label });
    add("fa-eye-slash", text, { command: "reveal", drug: id, label: t("panel.secret.reveal") });
  }
  return notices;
}

/** An invalid drug is reported when someone takes it, not as the panel is drawn. */
function makesCloud(item: Item): boolean {
  const drug = flagOf(item, "drug") as Drug;
  return Boolean(drug.rules) && findRuleset(drug.ruleset)?.cloud?.(drug) !== undefined;
}

function stockOf(actor: Actor): object[] {
  const stacks = actor.isOwner ? stacksOf(actor) : [];
  return stacks
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((item) => ({
      id: item.id,
      name: item.name,
      img: item.img,
      quantity: quantityOf(item),
      take: t("dose.take", { drug: item.name }),
      more: t("dose.more", { drug: item.name }),
      release: makesCloud(item) && t("cloud.button", { drug: item.name }),
    }));
}

function effectsOf(actor: Actor, { record, state }: Character, show: Showing): object[] {
  const ends = new Map(state.timers.map(({ ruleset, name, drug = "", at }) => [`${ruleset}/${name}/${drug}`, at]));
  const felt = effectsToCarry(actor, record.state, game.user.isGM);
  const effects = felt.map(({ key, name, img, lines }) => {
    const end = ends.get(key);
    const left = show.numbers && end !== undefined && sayLeft(end - state.clock.now);
    return { key, name, img, left, lines: show.numbers ? lines : [] };
  });
  const kept = Object.entries(show.numbers ? state.kept : {})
    .filter(([, amount]) => amount)
    .map(([pool, amount]) => ({ key: pool, name: t(`panel.kept.${pool}`, { amount }) }));
  return [...effects, ...kept];
}

/** A player gets the actions of the rule sets whose drugs they know of or carry. The GM's others are `more`. */
function actionsOf(actor: Actor, character: Character): object | undefined {
  if (!actor.isOwner) return undefined;
  const { state, context } = character;
  const carried = stacksOf(actor).map((item) => (flagOf(item, "drug") as { ruleset?: unknown }).ruleset);
  const views = allRulesets().map((ruleset) => new CharacterView(state, context, ruleset));
  const inUse = views.filter((view) => view.drugs.length || carried.includes(view.ruleset.id));
  const buttons = inUse.flatMap((view) => actionButtons(view));
  if (!game.user.isGM) return buttons.length ? { buttons } : undefined;
  const more = views
    .filter((view) => !inUse.includes(view))
    .map((view) => ({ name: t(`${view.ruleset.id}.title`), buttons: actionButtons(view) }))
    .filter((group) => group.buttons.length);
  return { buttons, tools: characterTools(character), more };
}

function describe(actor: Actor, inSheet: boolean, folds: ReadonlySet<string>): object {
  const layout = layoutOf(actor);
  if (inSheet && layout.place === "window") return { absent: true };
  const character = characterOf(actor);
  const { record, detail } = character;
  const show = { numbers: detail === "numbers", compact: layout.size === "compact" };
  const some = <T>(list: T[]): T[] | undefined => (list.length ? list : undefined);
  const content: Record<SectionId, () => object | undefined> = {
    stock: () => some(stockOf(actor)),
    drugs: () => some(drugBoxes(actor, character, show)),
    effects: () => some(effectsOf(actor, character, show)),
    actions: () => actionsOf(actor, character),
    history() {
      const moments = momentsOf(actor, character, folds.has("history"));
      return moments && { moments };
    },
  };
  const allowed = layout.sections.filter((id) => detail !== "nothing" || id === "stock");
  const sections = allowed.flatMap((id) => {
    const data = content[id]();
    return data ? [{ [id]: data }] : [];
  });
  const notices = detail === "nothing" ? [] : noticesOf(character);
  const prompt = actor.isOwner ? promptOf(actor, record, game.user.isGM, detail) : undefined;
  const clean = !Object.keys(character.state.courses).length && t("panel.clean");
  return {
    ...show,
    sections,
    notices,
    prompt,
    absent: inSheet && !game.user.isGM && !sections.length && !notices.length && !prompt,
    empty: !inSheet && (detail === "nothing" ? t("panel.notShown") : clean),
  };
}

/** `folds` names what the user has opened, since what is closed need not be worded. */
export function panelData(actor: Actor, inSheet: boolean, folds: ReadonlySet<string>): object {
  const always = { inSheet, isGM: game.user.isGM };
  try {
    return { ...always, ...describe(actor, inSheet, folds) };
  } catch (error) {
    return { ...always, problem: explainAndLog(error).message };
  }
}

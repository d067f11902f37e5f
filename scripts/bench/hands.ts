// What a step can do inside a client. Its text is sent to the browser, so it may use nothing else from this side.
import type { Client } from "../../sandbox/foundry/client";
import type { ComedownApi } from "../../src/api";
import type { Inputs } from "./inputs";

export class Hands {
  readonly api = (game.modules.get("comedown") as unknown as { api: ComedownApi }).api;
  /** Which run of the row this is, from 0. */
  turn = 0;
  /** The drug whose odds a row asks for, where that is not the run's own. */
  chosen: string | undefined;
  #originals: object[] = [];

  constructor(
    readonly inputs: Inputs,
    readonly size: number,
  ) {
    // A risky dose asks first. The question is drawn, and counted, but nobody waits for a person.
    Hooks.on("renderDialogV2", (_dialog, html) => {
      queueMicrotask(() => html.querySelector<HTMLElement>("[data-action=yes]")?.click());
    });
  }

  get party(): Actor[] {
    return game.actors.filter((actor: Actor) => actor.hasPlayerOwner);
  }

  get actor(): Actor {
    return this.party[0] as Actor;
  }

  /** Each run takes the first character's next drug, and so the next rule set. */
  get drug(): string {
    const drugs = this.inputs.members[0]?.drugs.slice(0, 5) ?? [];
    return drugs[this.turn % drugs.length]?.id ?? "";
  }

  get item(): Item {
    const holds = (item: Item): boolean => foundry.utils.getProperty(item, "flags.comedown.drug.id") === this.drug;
    return this.actor.items.find(holds) as Item;
  }

  /** Makes the world. The members get their drugs through the API, and the party is copies of them. */
  async populate(): Promise<void> {
    const client = window.standIn?.client as Client;
    const { members, characters, bystanders } = this.inputs;
    await client.game.settings.set("comedown", "jumpDays", 400);
    // The first release had another default, and both commits must play the same rules.
    await client.game.settings.set("comedown", "craving-penaltyCap", 0);
    const made: object[] = [];
    for (const { stats, drugs } of members) {
      const actor = (await Actor.create(
        client.characterData({ name: "Member", stats, owners: ["player"] }) as never,
      )) as Actor;
      for (const { id } of drugs) {
        await this.api.give(actor, id, 1000);
        await this.api.setStage(actor, id, 2);
      }
      made.push(actor.toObject());
    }
    this.#originals = Array.from({ length: characters }, (_, index) => ({
      ...made[index % made.length],
      _id: foundry.utils.randomID(),
      name: `Character ${index + 1}`,
    }));
    const crowd = Array.from({ length: bystanders }, (_, index) =>
      client.characterData({ name: `Bystander ${index}` }),
    );
    await Actor.createDocuments(crowd as never);
    await this.reset();
  }

  /** The first drug of the character at this place in the party. */
  usualOf(index: number): string {
    const { members } = this.inputs;
    return members[index % members.length]?.drugs[0]?.id ?? "";
  }

  /** Puts the first `count` characters back as they were made, at 08:00, with no window, scene or message. */
  async reset(count?: number): Promise<void> {
    await this.closeWindows();
    for (const document of [...game.combats, ...game.scenes]) await document.delete();
    // The end of a combat is a step for those in it.
    await this.api.settled();
    await Actor.deleteDocuments(this.party.map(({ id }) => id ?? ""));
    await this.api.endDay();
    await Actor.createDocuments(this.#originals.slice(0, count) as never, { keepId: true });
    await this.api.settled();
    await this.clearChat();
  }

  /** A dose each morning, for characters tough enough to last: one who waits on a death is no more work. */
  async startRoutines(): Promise<void> {
    await this.toughen();
    for (const [index, actor] of this.party.entries()) {
      await this.api.setRoutine(actor, { drug: this.usualOf(index) });
      await this.clearChat();
    }
  }

  async toughen(): Promise<void> {
    await Actor.updateDocuments(
      this.party.map(({ id }) => ({ _id: id, "system.attributes.hp": { value: 9000, max: 9000 } })) as never,
    );
    for (const actor of this.party) await this.api.configure(actor, { profile: { con: 30, fortitude: 25, will: 25 } });
  }

  async placeTokens(): Promise<void> {
    const tokens = this.party.map(({ id }, index) => ({ actorId: id, actorLink: true, x: index * 100, y: 0 }));
    await Scene.create({ name: "Street", active: true, width: 1000, height: 800, padding: 0, tokens } as never);
  }

  async clearChat(): Promise<void> {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }

  async closeWindows(): Promise<void> {
    for (const open of [...foundry.applications.instances.values()]) if (open.hasFrame) await open.close();
  }

  advanceDays(days: number): Promise<unknown> {
    return game.time.advance(days * 86_400);
  }

  /** The last match, as the latest card is. */
  find<T extends HTMLElement>(selector: string): T {
    const found = [...document.querySelectorAll<T>(selector)].at(-1);
    if (!found) throw new Error(`Nothing on the screen matches ${selector}.`);
    return found;
  }

  click(selector: string): void {
    this.find(selector).click();
  }

  /** Scrolls to the last match, and waits until the page has been told that it is in view. */
  async scrollTo(selector: string): Promise<void> {
    this.find(selector).scrollIntoView();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }

  type(selector: string, value: string, event = "input"): void {
    Object.assign(this.find(selector), { value }).dispatchEvent(new Event(event, { bubbles: true }));
  }

  /** Opens the odds, asks for `size` days, and waits for the first chart. */
  async openOdds(): Promise<void> {
    await this.api.openOdds(this.actor, this.chosen ?? this.drug);
    this.type(".comedown-odds [name=days]", String(this.size), "change");
    await this.until(".comedown-odds [role=img]");
  }

  /** Waits for the odds' last run, and stops them if it has not come after so many seconds. */
  async untilOddsEnd(seconds: number): Promise<void> {
    const button = this.find(".comedown-odds [data-action=startOrStop]");
    const limit = setTimeout(() => button.click(), seconds * 1000);
    // The button's words change once the last figures are drawn.
    const stop = game.i18n.localize("COMEDOWN.odds.stop");
    while (button.textContent?.trim() === stop) await new Promise((resolve) => setTimeout(resolve, 10));
    clearTimeout(limit);
  }

  chooseFile(text: string): void {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "drugs.txt"));
    Object.assign(this.find("[type=file]"), { files: transfer.files }).dispatchEvent(new Event("change"));
  }

  async parse(format: keyof Inputs["files"]): Promise<void> {
    const { drugs, problems } = await this.api.parseDrugs(this.inputs.files[format]);
    if (drugs.length !== this.size) throw new Error(`The ${format} was not read: ${problems[0]?.message}`);
  }

  /** Presses one of the library's export buttons, and waits for the first file. None is saved. */
  download(format: string): Promise<unknown> {
    this.click(`[data-action=export][data-format=${format}]`);
    return new Promise((saveDataToFile) => Object.assign(foundry.utils, { saveDataToFile }));
  }

  /** Waits until something on the screen matches, or with `gone`, until nothing does. */
  until(selector: string, { gone = false } = {}): Promise<void> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (!document.querySelector(selector) !== gone) return;
        observer.disconnect();
        resolve();
      };
      const observer = new MutationObserver(look);
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      look();
    });
  }

  /** Waits for the next hook of this name. */
  heard(hook: string): Promise<unknown> {
    return new Promise((resolve) => Hooks.once(hook as never, resolve as never));
  }

  /** Milliseconds from the start of a step until the module has no work left. */
  async time(step: (hands: Hands) => unknown): Promise<number> {
    const { promise: stuck, reject } = Promise.withResolvers<never>();
    const limit = setTimeout(reject, 120_000, new Error(`Still not done after two minutes: ${step.toString()}`));
    const start = performance.now();
    await Promise.race([Promise.resolve(step(this)).then(this.api.settled), stuck]);
    clearTimeout(limit);
    return performance.now() - start;
  }
}

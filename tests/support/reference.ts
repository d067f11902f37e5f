// What the manual says of one character's time left, stock and HP, as plainly as it can be put. It shares no code with
// the module: it walks from instant to instant, and keeps a journal of whole copies for going back.
const HOUR = 3600;
const DAY = 24 * HOUR;
const ROUND = 6;
/** Going back less than this past a deed asks nothing. */
const SLACK = 600;

export interface Potion {
  id: string;
  onset: number;
  lasts: number;
  /** Changes to HP as each dose starts to work, and as the last wears off. */
  atOnset: number;
  atEnd: number;
  ac: number;
}

interface Body {
  /** The character's own time, and the world time and round that it has been brought to. */
  now: number;
  world: number;
  round: number;
  /** Time that rests have passed ahead of the clock. */
  credit: number;
  dayStart: number;
  /** The midnight that a long rest stands in for, and how often the table had played on by then. */
  rested?: { midnight: number; playedOn: number };
  usedToday: boolean;
  paused?: boolean;
  doses: { potion: Potion; starts: number; ends: number; working: boolean }[];
  routine?: { potion: Potion; hadMorning: boolean };
}

interface Entry {
  /** One move of the clock is many entries, and is undone as one. A deed has no move. */
  move?: number;
  /** Something happened in it that a card tells of. */
  told: boolean;
  before: Body;
  hp: number;
  spent: string[];
}

const nextAt = (world: number, hour: number) => (Math.floor((world - hour * HOUR) / DAY) + 1) * DAY + hour * HOUR;

export class Reference {
  body: Body;
  journal: Entry[] = [];
  /** 0 outside combat. */
  round = 0;
  dead = false;
  /** The clock cannot take back anything before this world time, as time was left out there. */
  floor: number;
  /** Nor can a combat, before this round. */
  floorRound = 0;
  #moves = 0;
  #playedOn = 0;
  #restedUntil = 0;

  constructor(
    public world: number,
    public hp: number,
    readonly maxHp: number,
    readonly stock: Record<string, number>,
    readonly roundsMoveClock: boolean,
  ) {
    const dayStart = nextAt(world, 0) - DAY;
    this.body = { now: world, world, round: 0, credit: 0, dayStart, usedToday: false, doses: [] };
    this.floor = world;
  }

  /** Seconds left of a drug that is working. */
  timeLeft(id: string) {
    const ends = this.body.doses.filter(({ potion, working }) => working && potion.id === id).map(({ ends }) => ends);
    return ends.length ? Math.max(...ends) - this.body.now : undefined;
  }

  /** The clock went back past a deed, and has not returned. */
  get waits() {
    return this.body.world > this.world || this.body.round > this.round;
  }

  get canUndo() {
    return this.journal.some(({ told }) => told);
  }

  dose(potion: Potion) {
    this.#activity(() => this.#take(potion));
  }

  shortRest() {
    this.#activity(() => this.#passAhead(HOUR));
  }

  /** After noon, when it cannot belong to last night. */
  longRest(heals: boolean) {
    if (heals) this.hp = this.maxHp;
    this.#activity(() => {
      const { body } = this;
      body.credit = 0;
      this.#passAhead(Math.max(8 * HOUR, body.dayStart + DAY - body.now), Boolean(body.routine));
      this.#endDay();
      body.rested = { midnight: nextAt(this.world, 0), playedOn: this.#playedOn };
      if (heals) this.#changeHp(this.maxHp);
      this.#morning();
    }, false);
  }

  endScene() {
    this.#endWait();
    this.#deed(() => {
      const { body } = this;
      if (body.rested && body.rested.midnight > this.world) Object.assign(body, { credit: 0, rested: undefined });
      this.#passAhead(HOUR);
    });
    this.tablePlaysOn();
  }

  setRoutine(potion?: Potion) {
    this.#deed(() => (this.body.routine = potion && { potion, hadMorning: this.body.routine?.hadMorning ?? false }));
  }

  setPaused(paused: boolean) {
    this.#deed(() => (this.body.paused = paused));
  }

  /** Anyone's dose, round or short rest. Neither undo nor the clock takes that back. */
  tablePlaysOn() {
    if (this.#restedUntil > this.world) [this.#playedOn, this.#restedUntil] = [this.#playedOn + 1, 0];
    this.#follow();
  }

  /** Gives whether the GM is asked about taking back what people did. */
  moveClock(to: number) {
    const from = this.world;
    this.world = to;
    this.#follow();
    const deeds = this.journal.filter(({ move }) => !move).map(({ before }) => before.world);
    return to < from && deeds.some((world) => world >= to + SLACK && world < from + SLACK);
  }

  takeBackDeeds() {
    this.#takeBack(() => this.waits);
    this.#follow();
  }

  /** Round 1 starts a fight, and 0 ends it. */
  moveRound(to: number) {
    const from = this.round;
    if (!from && this.body.world - this.world >= (this.roundsMoveClock ? SLACK : 1)) this.#endWait();
    if (to && from && this.roundsMoveClock) this.world += (to - from) * ROUND;
    this.round = to;
    if (!to) for (const body of this.#bodies) body.round = this.floorRound = 0;
    this.#follow();
    if (to) this.tablePlaysOn();
  }

  undo() {
    const last = this.journal.findLast(({ told }) => told)!;
    const first = last.move ? this.journal.find(({ move }) => move === last.move)! : last;
    this.#takeBack(() => this.journal.includes(first));
    if (last.move) this.#leaveOut();
    this.#follow(false);
  }

  setDead(dead: boolean) {
    this.dead = dead;
    this.#leaveOut();
    this.#follow();
  }

  get #bodies() {
    return [this.body, ...this.journal.map(({ before }) => before)];
  }

  get #entry() {
    return this.journal.at(-1)!;
  }

  #open(move?: number) {
    this.journal.push({ move, told: !move, before: structuredClone(this.body), hp: 0, spent: [] });
  }

  #deed(work: () => unknown) {
    this.#open();
    work();
    this.#fire();
  }

  #activity(work: () => unknown, wakesTable = true) {
    this.#endWait();
    this.#deed(() => {
      Object.assign(this.body, { credit: 0, rested: undefined });
      work();
    });
    if (wakesTable) this.tablePlaysOn();
    else this.#restedUntil = nextAt(this.world, 0);
  }

  #endWait() {
    if (this.waits) this.#leaveOut();
  }

  /** Makes the world's present the character's, and passes no time. The clock still catches up with a rest. */
  #leaveOut() {
    const by = this.world - this.body.world;
    for (const body of this.#bodies) {
      const credit = Math.max(0, body.credit - Math.max(0, by));
      Object.assign(body, { world: body.world + by, round: this.round, credit });
    }
    [this.floor, this.floorRound] = [this.world, this.round];
  }

  /** Only the drugs' own share of HP and stock comes back. */
  #takeBack(more: () => boolean) {
    while (more()) {
      const entry = this.journal.pop()!;
      this.body = entry.before;
      this.hp -= entry.hp;
      for (const id of entry.spent) this.stock[id]++;
    }
  }

  /** Brings the character to the world's time and round, from either side. */
  #follow(stopped = this.dead) {
    if (stopped) {
      this.#leaveOut();
      return this.#wake(++this.#moves);
    }
    this.#takeBack(() => this.waits && Boolean(this.journal.at(-1)?.move));
    const move = ++this.#moves;
    const { body } = this;
    if (body.paused && body.world < this.world) {
      this.#open(move);
      Object.assign(body, { credit: Math.max(0, body.credit - this.world + body.world), world: this.world });
    }
    while (body.world < this.world) {
      this.#open(move);
      const due = body.world + body.credit + this.#nextDeadline - body.now;
      const to = Math.min(this.world, due, nextAt(body.world, 0), nextAt(body.world, 8));
      const covered = Math.min(body.credit, to - body.world);
      Object.assign(body, { credit: body.credit - covered, now: body.now + to - body.world - covered, world: to });
      if (to % DAY === 8 * HOUR) this.#morning();
      this.#fire();
      if (to % DAY === 0 && body.rested?.midnight !== to) this.#endDay();
      if (to % DAY === 0) body.rested = undefined;
    }
    this.#wake(move);
    while (body.round < this.round) {
      this.#open(move);
      Object.assign(body, { credit: 0, rested: undefined });
      if (body.round++ && !this.roundsMoveClock && !body.paused) this.#pass(ROUND);
    }
    // Damage that is taken back and then dealt again is the same damage, so only the net change meets the maximum.
    this.hp = Math.min(this.maxHp, this.hp);
  }

  /** A long rest no longer stands in for the coming midnight once the table has played on. */
  #wake(move: number) {
    const { body } = this;
    if (!body.rested || body.rested.playedOn === this.#playedOn || body.rested.midnight <= body.world) return;
    this.#open(move);
    Object.assign(body, { credit: 0, rested: undefined });
  }

  get #nextDeadline() {
    return Math.min(...this.body.doses.map(({ working, starts, ends }) => (working ? ends : starts)));
  }

  /** With `routineFirst`, what falls due at the last instant waits for the morning's dose. */
  #pass(seconds: number, routineFirst = false) {
    const end = this.body.now + seconds;
    while (this.#nextDeadline < end) {
      this.body.now = this.#nextDeadline;
      this.#fire();
    }
    this.body.now = end;
    if (!routineFirst) this.#fire();
  }

  #passAhead(seconds: number, routineFirst = false) {
    this.#pass(seconds, routineFirst);
    this.body.credit += seconds;
  }

  #fire() {
    const { body } = this;
    for (const dose of body.doses.filter(({ working, starts }) => !working && starts <= body.now)) {
      dose.working = this.#entry.told = true;
      this.#changeHp(dose.potion.atOnset);
    }
    for (const dose of body.doses.filter(({ ends }) => ends <= body.now)) {
      body.doses.splice(body.doses.indexOf(dose), 1);
      if (this.timeLeft(dose.potion.id) !== undefined) continue;
      this.#entry.told = true;
      this.#changeHp(dose.potion.atEnd);
    }
  }

  #changeHp(by: number) {
    const moved = Math.min(by, Math.max(0, this.maxHp - this.hp));
    this.hp += moved;
    this.#entry.hp += moved;
  }

  #take(potion: Potion) {
    const starts = this.body.now + potion.onset;
    this.body.doses.push({ potion, starts, ends: starts + potion.lasts, working: false });
    this.body.usedToday = true;
    this.stock[potion.id]--;
    this.#entry.spent.push(potion.id);
  }

  #endDay() {
    const { body } = this;
    this.#entry.told ||= body.usedToday;
    Object.assign(body, { dayStart: body.now, usedToday: false });
    if (body.routine) body.routine.hadMorning = false;
  }

  #morning() {
    const { routine } = this.body;
    if (!routine || routine.hadMorning) return;
    routine.hadMorning = this.#entry.told = true;
    if (this.stock[routine.potion.id]) this.#take(routine.potion);
    else this.body.routine = undefined;
  }
}

import { iconsOnToken } from "../../systems/parts/token-icons";
import type { ActorDocument } from "../../foundry/documents/actor";
import type { TokenDocument } from "../../foundry/documents/scene";
import { client } from "../current";
import { followPointer, h } from "../dom";
import type { Board } from "./board";
import { openSheet, picture } from "./windows";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A token on the canvas: `token.object` of its document. */
export class Token {
  readonly element: HTMLElement;
  readonly #board: Board;

  constructor(
    readonly document: TokenDocument,
    board: Board,
  ) {
    this.#board = board;
    this.element = h("div", {
      class: "token",
      role: "button",
      tabindex: 0,
      "data-token-id": document.id,
      onpointerdown: (event: PointerEvent) => this.#onPress(event),
      ondblclick: () => openSheet(this.actor),
      oncontextmenu: (event: Event) => this.#onRightClick(event),
      onkeydown: (event: KeyboardEvent) => this.#onKey(event),
    });
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): ActorDocument | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return this.document.width * this.#board.gridSize;
  }

  get h(): number {
    return this.document.height * this.#board.gridSize;
  }

  get center(): { x: number; y: number } {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  get bounds(): DOMRect & { contains(x: number, y: number): boolean } {
    const box = new DOMRect(this.x, this.y, this.w, this.h);
    const contains = (x: number, y: number): boolean =>
      x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    return Object.assign(box, { contains });
  }

  get visible(): boolean {
    return client.game.user.isGM || !this.document.hidden;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get controlled(): boolean {
    return this.#board.controlled.has(this);
  }

  get isTargeted(): boolean {
    return this.#board.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of this.#board.controlled) if (other !== this) other.release();
    this.#mark(this.#board.controlled, true, "controlToken", this);
    return true;
  }

  release(): void {
    this.#mark(this.#board.controlled, false, "controlToken", this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of this.#board.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    this.#mark(this.#board.targets, targeted, "targetToken", client.game.user, this);
  }

  #mark(set: Set<Token>, wanted: boolean, hook: string, ...args: unknown[]): void {
    if (set.has(this) === wanted) return;
    if (wanted) set.add(this);
    else set.delete(this);
    this.#showMarks();
    client.Hooks.callAll(hook, ...args, wanted);
  }

  #showMarks(): void {
    this.element.ariaPressed = String(this.controlled);
    this.element.classList.toggle("targeted", this.isTargeted);
  }

  draw(): void {
    const { element, actor } = this;
    const effects = actor ? iconsOnToken(actor) : [];
    element.hidden = !this.visible;
    element.ariaLabel = this.name;
    element.replaceChildren(
      picture(this.document.texture.src),
      h("span", { class: "token-effects" }, ...effects.map(({ img, name }) => picture(img, { alt: name }))),
      h("span", { class: "token-name" }, this.name),
    );
    this.#board.position(element, this.bounds);
    this.#showMarks();
  }

  #moveBy(columns: number, rows: number): void {
    const { gridSize } = this.#board;
    const [x, y] = [this.x + columns * gridSize, this.y + rows * gridSize];
    if ((columns || rows) && this.#board.holds(x, y)) void this.document.update({ x, y });
  }

  #onPress(press: PointerEvent): void {
    if (press.button !== 0) return;
    if (this.#board.targeting) return this.setTarget(!this.isTargeted, { releaseOthers: !press.shiftKey });
    if (!this.control({ releaseOthers: !press.shiftKey })) return;
    const square = this.element.offsetWidth / this.document.width;
    let moved = [0, 0] as [number, number];
    const preview = (dx: number, dy: number): void => {
      moved = [Math.round(dx / square), Math.round(dy / square)];
      this.element.style.translate = `${dx}px ${dy}px`;
    };
    followPointer(press, preview, () => {
      this.element.style.translate = "";
      this.#moveBy(...moved);
    });
  }

  #onRightClick(event: Event): void {
    event.preventDefault();
    if (this.control()) void this.#board.hud.bind(this);
    else this.setTarget(!this.isTargeted);
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step && this.isOwner) this.#moveBy(...step);
    else if (event.key === "Enter") openSheet(this.actor);
    else if (event.key === " ") this.control({ releaseOthers: !event.shiftKey });
    else if (event.code === "KeyT") this.setTarget(!this.isTargeted, { releaseOthers: !event.shiftKey });
    else return;
    event.preventDefault();
  }
}

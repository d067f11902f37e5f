import { Idiomorph } from "idiomorph";
import { isElement } from "./dom";

/** Attributes that a person sets, by opening a fold, pressing a button, tabbing to it or typing. */
const USERS_OWN = ["open", "aria-busy", "data-keyboard-focus", "value"];
/** A control is the same only while it does the same thing, so the focus never lands on another drug's button. */
const IDENTIFYING = ["key", "command", "ruleset", "id", "drug", "value"];
const KEYED = "[data-key], [data-command], [data-id]";

/** For each patched element, the id given to each identity inside it. */
const idsWithin = new WeakMap<Element, Map<string, string>>();
let lastId = 0;

/** Idiomorph matches elements by id. A template's keys are unique only within the keyed element around them. */
function assignIds(parent: Element, fresh: DocumentFragment): void {
  const before = idsWithin.get(parent);
  const ids = new Map<string, string>();
  for (const element of fresh.querySelectorAll<HTMLElement>(KEYED)) {
    const scope = element.parentElement?.closest(KEYED)?.id;
    let identity = [scope, element.tagName, ...IDENTIFYING.map((name) => element.dataset[name])].join();
    while (ids.has(identity)) identity += ",again";
    element.id ||= before?.get(identity) ?? `comedown-${++lastId}`;
    ids.set(identity, element.id);
  }
  idsWithin.set(parent, ids);
}

export function parseHtml(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/**
 * Makes an element's contents match, keeping every node that it can. Replacing them would lose the focus, open
 * folds, a half-typed roll and any click in progress, each time that a running clock ticks. An element marked
 * `data-piece` keeps its contents, which are patched separately.
 */
export function patchChildren(parent: Element, fresh: DocumentFragment): void {
  assignIds(parent, fresh);
  if (!parent.hasChildNodes()) return parent.append(fresh);
  void Idiomorph.morph(parent, [...fresh.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node, next) => !(node.isEqualNode(next) || (isElement(node) && "piece" in node.dataset)),
      beforeAttributeUpdated: (name) => !USERS_OWN.includes(name),
    },
  });
}

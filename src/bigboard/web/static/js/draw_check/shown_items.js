// Checks that the cards and dice on the stage are the ones that were revealed, as engine/shown_items.py does.

const CARD_OR_PAIR = /^((\d+|[AJQK])[♠♥♣♦]|[1-6]\+[1-6])$/;
const DIE = /^[1-6]$/;

/** @type {(value: any) => any[]} */
const shapes = (value) =>
  value instanceof Object
    ? [...("kind" in value ? [value] : []), ...Object.values(value).flatMap(shapes)]
    : [];

/** @type {(shape: any) => string[]} */
const pipsOf = ({ pips }) => (Array.isArray(pips) ? pips.map(String) : []);

/** @type {(element: unknown) => string[]} */
const faces = (element) =>
  shapes(element).flatMap((one) =>
    one.kind === "card" ? `${one.rank}${one.suit}` : one.kind === "dice" ? pipsOf(one).join("+") : [],
  );

/** @type {(items: string[], wanted: string) => number} */
const count = (items, wanted) => items.filter((item) => item === wanted).length;

export class ShownItems {
  /** @type {Map<string, string[]>} */
  #onStage = new Map();
  #revealed = new Set();
  #awaited = "";
  /** @type {string[]} */
  #rolled = [];

  clearStage() {
    [this.#onStage, this.#awaited, this.#rolled] = [new Map(), "", []];
  }

  /** @param {string} item */
  reveal(item) {
    this.#revealed.add(item);
    if (CARD_OR_PAIR.test(item)) this.#awaited = item;
    this.#rolled = DIE.test(item) ? [...this.#rolled, item] : [];
  }

  /**
   * @param {Record<string, unknown>} elements
   * @returns {string | undefined} a reveal that the stage does not match
   */
  show(elements) {
    return this.#unmatchedDie(elements) ?? this.#unmatchedCard(elements);
  }

  /** @param {Record<string, unknown>} elements */
  #unmatchedDie(elements) {
    const rolled = this.#rolled.splice(0);
    const throws = shapes(elements).flatMap((one) =>
      one.kind === "throw" && pipsOf(one).length ? [pipsOf(one)] : [],
    );
    return throws.flatMap((pips) =>
      rolled.slice(-pips.length).filter((die, _, dice) => count(dice, die) > count(pips, die)),
    )[0];
  }

  /** @param {Record<string, unknown>} elements */
  #unmatchedCard(elements) {
    const [before, awaited] = [[...this.#onStage.values()].flat(), this.#awaited];
    for (const [name, element] of Object.entries(elements)) this.#onStage.set(name, faces(element));
    const after = [...this.#onStage.values()].flat();
    const added = after.filter((item) => !before.includes(item));
    if (!awaited || !(added.length || after.includes(awaited))) return undefined;
    this.#awaited = "";
    return after.includes(awaited) && added.every((item) => this.#revealed.has(item)) ? undefined : awaited;
  }
}

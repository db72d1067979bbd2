// Each kind of entry, and the fields of its form.

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"line" | "lines" | "list" | "choice" | "switch" | "amount" | "price" | "file"} control
 * @property {string} [example]
 * @property {boolean} [required]
 * @property {number} [most] for a list
 * @property {Record<string, string>} [options] for a choice
 * @property {string} [usual] the option that stands if none is given
 *
 * @typedef {{label: string, about: string, fields: Field[]}} Kind
 */

/** @type {(label: string, example: string) => Field} */
const text = (label, example) => ({ name: "text", label, control: "lines", example, required: true });
/** @type {(example: string, label?: string) => Field} */
const answer = (example, label = "Answer") => ({
  name: "answer",
  label,
  control: "line",
  example,
  required: true,
});
/** @type {(example: string) => Field} */
const named = (example) => ({ name: "name", label: "Name", control: "line", example, required: true });

/** @type {Field} */
const ACCEPT = { name: "accept", label: "Also accept", control: "list", most: Number.POSITIVE_INFINITY };
/** @type {Field} */
const CATEGORY = { name: "category", label: "Category", control: "line", example: "General" };
/** @type {Field} */
const DIFFICULTY = {
  name: "difficulty",
  label: "Difficulty",
  control: "choice",
  options: { easy: "Easy", medium: "Medium", hard: "Hard" },
  usual: "medium",
};

/** @type {Field[]} */
const EXTRAS = [
  { name: "explanation", label: "Explanation, shown after the answer", control: "lines" },
  { name: "picture", label: "Picture", control: "file" },
  { name: "sound", label: "Sound", control: "file" },
  { name: "alt", label: "In words, for those who cannot see or hear it", control: "line" },
];

/** @type {(label: string, about: string, puzzle: string, solution: string) => Kind} */
const wordPuzzle = (label, about, puzzle, solution) => ({
  label,
  about,
  fields: [text("Puzzle", puzzle), answer(solution), ACCEPT, DIFFICULTY, ...EXTRAS],
});

/** @type {Record<string, Kind>} */
export const KINDS = {
  "multiple-choice": {
    label: "Multiple choice",
    about: "The choices are shuffled each time that it is asked.",
    fields: [
      text("Question", "What is the capital of Kenya?"),
      answer("Nairobi", "Right answer"),
      { name: "wrong", label: "Wrong choice", control: "list", most: 5, required: true },
      CATEGORY,
      ACCEPT,
      DIFFICULTY,
      { name: "needs_choices", label: "It makes no sense without its choices", control: "switch" },
      ...EXTRAS,
    ],
  },
  "true-false": {
    label: "True or false",
    about: "A toss-up for the buzzers.",
    fields: [
      text("Statement", "An octopus has three hearts."),
      {
        name: "answer",
        label: "It is",
        control: "choice",
        options: { true: "True", false: "False" },
        required: true,
      },
      DIFFICULTY,
      CATEGORY,
      ...EXTRAS,
    ],
  },
  typed: {
    label: "Typed",
    about: "Slips of the fingers are forgiven. Where a game needs choices, it borrows your other answers.",
    fields: [
      text("Question", "Which city has the Gateway of India?"),
      answer("Mumbai"),
      ACCEPT,
      CATEGORY,
      DIFFICULTY,
      ...EXTRAS,
    ],
  },
  "double-definition": wordPuzzle(
    "Double definition",
    "Two meanings of one word.",
    "A tree's skin / A dog's remark",
    "Bark",
  ),
  "missing-link": wordPuzzle(
    "Missing link",
    "One word that ends the first and starts the second.",
    "Sun ___ Pot",
    "Flower",
  ),
  "in-other-words": wordPuzzle(
    "In other words",
    "A familiar phrase, in disguise.",
    "Observe prior to vaulting",
    "Look before you leap",
  ),
  face: {
    label: "Face",
    about: "Uncovered a ninth at a time. If nobody names it, the clues are read in order.",
    fields: [
      { name: "picture", label: "Picture", control: "file", required: true },
      answer("Grandma Rose", "Whose face is it?"),
      ACCEPT,
      { name: "clues", label: "Clue", control: "list", most: 3 },
    ],
  },
  prize: {
    label: "Prize",
    about: "It counts towards winnings at its value.",
    fields: [
      named("No homework"),
      { name: "value", label: "Value", control: "amount", example: "750", required: true },
      {
        name: "line",
        label: "What the host says",
        control: "lines",
        example: "A whole evening, all your own.",
      },
      {
        name: "kind",
        label: "Sort",
        control: "choice",
        options: { item: "Item", trip: "Trip", boat: "Boat", car: "Car" },
        usual: "item",
      },
      { name: "make", label: "Make, if it is a car", control: "line" },
    ],
  },
  grocery: {
    label: "Grocery",
    about: "Contestants reckon with its price.",
    fields: [
      named("Jar of honey"),
      { name: "cents", label: "Price", control: "price", example: "4.99", required: true },
    ],
  },
};

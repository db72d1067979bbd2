// Lists what each element contains in its `data-has`, for stylesheets. Televisions' browsers lack `:has()`.

const CONTENTS = {
  // The scene
  "big-question": ".question:is([data-long], [data-picture]), .clip, .explanation",
  boxes: ".boxes",
  cards: ".held",
  columns: ".columns",
  enabled: ".set :enabled",
  "enabled-lot": ".lot:enabled",
  focus: "[data-focus]",
  hand: ".hand",
  item: '[data-slot="item"]',
  lit: "[data-lit]",
  "long-question": ".question[data-long]",
  lots: ".lots",
  "no-dice": ".thrown:empty",
  "no-sides": "[data-plain]",
  picture: '[data-look="picture"]',
  pot: '[data-slot="pot"]',
  prize: ".prize",
  question: ".question",
  reading: "bb-reading",
  "small-print": ".lot small",
  stakes: '[data-slot="stakes"]',
  strikes: ".strikes",
  suspense: '[data-cue="suspense"]',
  "three-finishers": ".finisher:nth-child(3)",
  "ten-boxes": ".box:nth-child(10)",
  token: ".token",
  totals: '[data-slot="totals"]',
  "twelve-boxes": ".box:nth-child(12)",
  "twenty-five-boxes": ".box:nth-child(25)",
  "two-prizes": ".prizes > :nth-child(2)",
  // Around it
  "answer-sheet": ".answer-sheet",
  coach: ".coach",
  "four-options": ".options > :nth-child(4)",
  "five-posters": ".poster:nth-child(5)",
  afterwards: ".afterwards",
  interruption: ".interruption",
  onward: ".onward",
  posters: ".posters",
  room: ".room",
  scores: ".scores",
  "three-options": ".options > :nth-child(3)",
  trouble: ".trouble",
  "two-options": ".options > :nth-child(2)",
};

/** @param {HTMLElement} root which is not yet on the page */
export function markContents(root) {
  for (const [name, selector] of Object.entries(CONTENTS)) {
    const holders = new Set();
    for (const found of root.querySelectorAll(selector))
      for (let node = found.parentElement; node; node = node.parentElement) holders.add(node);
    for (const { dataset } of holders) dataset.has = dataset.has ? `${dataset.has} ${name}` : name;
  }
}

// Small views of a room, for tests to vary.

export const seat = (number, name, more) => ({
  seat: number,
  name,
  title: name,
  bot: false,
  played_by: "phone",
  ...more,
});

export const you = (more) => ({ name: "Ann", seat: 1, points: 0, scored: null, called: null, ...more });

export const prompt = (more) => ({ id: "p1", kind: "choice", text: "Go on, or stop?", options: [], ...more });

export const view = ({ scene, ...more } = {}) => ({
  revision: 1,
  status: "playing",
  pace: "relaxed",
  seats: [seat(1, "Ann"), seat(2, "Bo")],
  currency: "$",
  winnings: { Ann: 0, Bo: 0 },
  waiting_for: [],
  team_turns: [],
  own_prompts: {},
  asking: null,
  prompt: null,
  you: null,
  scene: { elements: {}, players: [1, 2], call: null, cue: null, line: "", beat: 1, ...scene },
  ...more,
});

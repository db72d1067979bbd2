// Late-night jazz in a card room: a tenor saxophone, vibes, brushes and a double bass, in D minor.

const SWING = 0.67;
const BRUSHES = { brush: "o. xo o. xo", hat: ". x . x" };
const TRIO = {
  upright: "1 5 3 > | 1 3 5 >",
  keys: "x- -x -- .. | .x -- -- o.",
  ride: "x. xo x. xo",
  ...BRUSHES,
};
const SLOW_TRIO = { upright: "1- -- 5- -> | 1- -5 8- >-", keys: "x- -- -o -- | -- .x -- --", ...BRUSHES };

// The tune lays down its cards one at a time, and leans on the flat fifth.
const DEAL = {
  chords: "Dm9 | Dm6 | Gm9 | Gm6 | Bb9 | A7b9 | Dm9 | Em7b5 A7",
  sax: `A3 D4 F4 A4 - - Ab4 G4 | F4 - D4 - - - . . | D4 G4 Bb4 D5 - - Db5 C5 | Bb4 - G4 - - - . . |
        F5 - - D5 C5 - Ab4 F4 | G4 Bb4 - C#5 - E5 - C#5 | D5 - A4 F4 E4 - - - | - - . . . . . .`,
  vibes: "........ | .....135 | ........ | .....135 | ........ | ........ | ........ | 7-531-3-",
  kick: "o... .... | ...o ....",
  ...TRIO,
};

const RAISE = {
  chords: "Gm9 | C9 | Fmaj7 | Bbmaj7 | Em7b5 | Bb9 | A7 | A7b9",
  sax: `. D5 - Bb4 D5 F5 - - | E5 - - D5 - - . . | . C5 - A4 C5 E5 - - | D5 - - A4 - - . . |
        . Bb4 - G4 Bb4 D5 - - | C5 - - Ab4 - F4 Ab4 A4 | - - - - C#5 - E5 - | G5 - - - - - . .`,
  horns: "o - - . | . . . .",
  kick: "o... .... | ...o ....",
  ...TRIO,
};

/** @type {import("../../../web/static/js/audio/music/notation.js").Score} */
export default {
  scenes: {
    foyer: "lobby",
    "Game 3": "tense",
    "sudden-death": "climax",
    "deluxe-board": "tense",
    "gambit-plus": "tense",
    "half-and-half": "tense",
    "car-game": "tense",
    bonanza: "tense",
  },
  highStakes: 20_000,
  pieces: {
    theme: { tempo: 138, swing: SWING, sections: [DEAL, RAISE] },
    lobby: {
      tempo: 96,
      swing: SWING,
      sections: [
        {
          // A minor blues: the vibes ask, and the saxophone has the last word.
          chords: "Dm9 | Gm9 | Dm9 | D7b9 | Gm9 | Gm6 | Dm9 | Dm6 | Bb9 | A7b9 | Dm9 | Em7b5 A7",
          vibes: `. A4 D5 F5 E5 - - D5 | A5 - - - - - . . | . A5 G5 F5 E5 - C5 D5 | - - - - . . . . |
                  . D5 G5 Bb5 A5 - - G5 | D6 - - - - - . . | . C6 A5 F5 E5 - F5 D5 | - - - - . . . . |
                  .. .. .. .. | .. .. .. .. | .. .. .. .. | G5 - Bb5 - A5 - C#5 -`,
          sax: `.. .. .. .. | .. .. .. .. | .. .. .. .. | .. . A3 C4 Eb4 F#4 A4 |
                Bb4 - - - .. .. | .. .. .. .. | .. .. .. .. | .. .. . D4 F4 G4 |
                Ab4 - - C5 - - Ab4 F4 | G4 - - Bb4 - G4 E4 C#4 | D4 - - - - - . . | .. .. .. ..`,
          ...SLOW_TRIO,
        },
      ],
    },
    calm: {
      tempo: 92,
      swing: SWING,
      sections: [
        {
          chords: "Dm9 | G9 | Dm9 | G9 | Bbmaj7 | Am7 | Gm9 | A7",
          vibes: `.. .. .. .. | . A4 D5 F5 E5 - - - | .. .. .. .. | . F5 E5 D5 B4 - - - |
                  .. .. .. .. | . C5 E5 A5 G5 - - - | .. .. F5 - D5 - | E5 - - - .. ..`,
          ...SLOW_TRIO,
        },
      ],
    },
    tense: {
      tempo: 116,
      swing: SWING,
      sections: [
        {
          // The bass creeps down while the chords try to keep a straight face.
          chords: "Dm | Dm | Dm7 | Dm6 | Bb7 | Bb7 | Em7b5 | A7b9",
          upright: `D3 - . D3 A2 - D3 . | C#3 - . C#3 A2 - C#3 . | C3 - . C3 A2 - C3 . | B2 - . B2 A2 - B2 . |
                    Bb2 - . Bb2 F2 - Bb2 . | Bb2 - . Bb2 Ab2 - F2 . | E2 - . E2 G2 - Bb2 . | A2 - . A2 Bb2 - C#3 .`,
          keys: ".. .x -- .. | .o -. .. ..",
          vibes:
            "A5 - . . | . . Ab5 A5 | F5 - . . | . . . . | Ab5 - . . | . . G5 Ab5 | Bb5 - . . | . . C#6 -",
          block: ". x . x",
          ride: "x. xo x. xo",
          ...BRUSHES,
        },
      ],
    },
    climax: {
      tempo: 152,
      swing: 0.62,
      sections: [
        {
          chords: "Dm6 | Eb9 | Dm6 | Eb9 | Fm6 | Gb9 | Gm6 | A7b9",
          upright: "1 1 1 1 | 1 1 5 >",
          vibes: "35 35 35 35",
          strings: "D5 | Db5 | D5 | F5 | F5 | Ab5 | Bb5 | C#6",
          horns: "o- -- -. .. | .. .x -. ..",
          kick: "xo .. xo ..",
          ride: "x. xo x. xo",
          ...BRUSHES,
        },
      ],
    },
    finale: {
      tempo: 150,
      swing: SWING,
      sections: [
        { ...DEAL, horns: "o. .. .. .. | .. .x -. ..", crash: "x | . | . | . | . | . | . | ." },
        { ...RAISE, strings: "o", snare: ".. o. .. o. | .. o. .o xo" },
        {
          // The last card turns the key to the major.
          chords: "Bb9 | A7b9 | D6 | D6",
          sax: "F5 - - D5 C5 - Ab4 F4 | G4 Bb4 - C#5 - E5 - - | F#5 - - - - - - - | - - - - - - . .",
          horns: "x--x-... | x--x---. | x------- | ------..",
          upright: "1--1-... | 1--1-.5- | 1------- | --------",
          vibes: "........ | ........ | ..1357-- | 8-------",
          kick: "x..x.... | x..x.... | x....... | ........",
          crash: ". | . | x | .",
        },
      ],
    },
  },
};

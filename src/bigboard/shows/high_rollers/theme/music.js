// A casino's big band, swinging in F major. The beds slip into D minor as the stakes rise.

const SWING = 0.65;
const RHYTHM = {
  upright: "1 3 5 > | 1 8 5 >",
  guitar: "o x o x",
  ride: "x. xo x. xo",
  hat: ". x . x",
};

// The trumpet shakes the dice and throws them, and the horns answer in the gaps.
const THROW = {
  chords: "F6 | D7 | Gm7 | C9 | F6 F7 | Bb6 Bdim | Gm7 C7 | F6",
  trumpet: `C5 D5 F5 A5 - . Ab5 A5 | F#5 - . D5 - - . . | D5 F5 G5 Bb5 - . A5 Bb5 | G5 - . E5 - - . . |
            C5 D5 F5 A5 - C6 - A5 | Bb5 - G5 . Ab5 - F5 . | G5 A5 Bb5 D5 - E5 G5 F5 | - - - . . . . .`,
  horns:
    "x. .. .. .. | .. .. .x x. | x. .. .. .. | .. .. .x x. | x- .. x- .. | x- .. x- .. | x. .x .x .. | .. .x -. x.",
  snare:
    ".. .. .. .o | .. .. .x x. | .. .. .. .o | .. .. .x x. | .. o. .. o. | .. o. .. o. | .. .x .x .. | .. .x oo xx",
  kick: "x . o .",
  crash: "x | . | . | . | . | . | . | .",
  ...RHYTHM,
};

const BRIDGE = {
  ...THROW,
  chords: "A7 | A7 | D9 | D9 | G9 | G9 | Gm7 | C7",
  trumpet: `A5 - . A5 - G5 E5 C#5 | E5 - - . . . . . | A5 - . A5 - F#5 E5 C5 | D5 - - . . . . . |
            B5 - . B5 - A5 F5 D5 | F5 G5 - A5 - - . . | Bb5 . Bb5 . Bb5 A5 G5 C6 | - - - - . . . .`,
  horns: "x- -- -- .. | .. .x -. x.",
  snare: ".. o. .. o. | .. .x .o x.",
};

const COMBO = { ...RHYTHM, keys: "x- .x -- .. | .x -. .x -.", brush: "o x o x" };

/** @type {import("../../../web/static/js/audio/music/notation.js").Score} */
export default {
  scenes: { introductions: "lobby", "mini-game": "tense", "Game 3": "tense", "big-numbers": "climax" },
  pieces: {
    theme: { tempo: 172, swing: SWING, sections: [THROW, BRIDGE] },
    lobby: {
      tempo: 132,
      swing: SWING,
      sections: [
        {
          chords: "Fmaj7 | Dm7 | Gm7 | C9 | Am7 | D7 | Gm7 | C9",
          vibes: `. C5 D5 F5 A5 - - G5 | F5 - D5 - - - . . | . D5 F5 G5 Bb5 - - A5 | G5 - E5 - - - . . |
                  . E5 G5 A5 C6 - - A5 | C6 - A5 F#5 - - D5 - | F5 - D5 Bb4 - D5 F5 E5 | - - - - . . . .`,
          ...COMBO,
        },
        {
          chords: "F7 | Bb6 | Bbm6 | Am7 D7 | G9 | Gm7 C7 | F6 | Gm7 C7",
          sax: `. A4 C5 Eb5 - D5 C5 A4 | D5 - - - . F4 G4 Bb4 | Db5 - - - . Bb4 G4 Bb4 | C5 - - A4 - F#4 - . |
                . B4 D5 F5 - E5 D5 B4 | D5 - Bb4 G4 - E4 G4 F4 | - - - - - - . . | . . . . . . . .`,
          ...COMBO,
        },
      ],
    },
    calm: {
      tempo: 126,
      swing: SWING,
      sections: [
        {
          chords: "F6 | F7 | Bb9 | Bdim | F6 | D7 | G9 | C9 | Am7 | D7 | Gm7 | C9",
          vibes: `.. .. .. .. | .. C5 D5 F5 A5 - - | Ab5 - - - .. .. | .. .. .. .. |
                  .. .. .. .. | .. D5 F#5 A5 C6 - - | B5 - - - .. .. | .. .. .. .. |
                  .. .. .. .. | .. C6 A5 F#5 D5 - - | F5 - - - .. .. | E5 - - - .. ..`,
          ...COMBO,
        },
      ],
    },
    tense: {
      tempo: 148,
      swing: SWING,
      sections: [
        {
          chords: "Dm6 | Dm6 | Bb7 | A7 | Dm6 | Gm6 | Em7b5 | A7b9",
          sax: `D4 . F4 . G#4 A4 - . | .. .. .. .. | D4 . F4 . G4 Ab4 - . | G4 - - - .. .. |
                D4 . F4 . G#4 A4 - . | Bb4 - - - .. .. | Bb4 . G4 . E4 D4 - . | C#4 - - - .. ..`,
          horns: ".. .. .. .. | .. .o -. o.",
          block: ". x . x",
          ...RHYTHM,
        },
      ],
    },
    climax: {
      tempo: 184,
      swing: 0.62,
      sections: [
        {
          // Tom-toms, and a band that climbs while it holds its breath.
          chords:
            "Dm | Dm | Dm6 | Dm6 | Eb7 | Eb7 | Em7b5 | Em7b5 | Fm6 | Fm6 | Gm6 | Gm6 | Bb7 | Bb7 | A7 | A7b9",
          horns: "x. .x -- -- | -- -. .. o.",
          strings: "A5 | - | B5 | - | Bb5 | - | Bb5 | - | C6 | - | D6 | - | D6 | - | C#6 | E6",
          tom: "x. ox o. xo | x. ox .o xo",
          upright: "1 1 5 1 | 1 1 5 >",
          hat: ". x . x",
          ride: "x. xo x. xo",
        },
      ],
    },
    finale: {
      tempo: 180,
      swing: SWING,
      sections: [
        THROW,
        BRIDGE,
        { ...THROW, sax: "3 - | 7 - | 3 - | 7 - | 3 7 | 3 3 | 7 3 | 1 ." },
        {
          chords: "Gm7 | Gb7 | F6 | F6",
          trumpet: "Bb5 . . Bb5 - . . . | Bb5 . . Bb5 - . Ab5 Bb5 | C6 - - - - - - - | - - - - - . F5 .",
          horns: "x..x-... | x..x-... | x------- | -----.x.",
          upright: "1..1-... | 1..1-... | 1------- | ......1.",
          snare: "x..x.oox | x..x.oxx | x....... | ....oox.",
          kick: "x..x.... | x..x.... | x....... | ......x.",
          crash: ".... | .... | x... | ...x",
        },
      ],
    },
  },
};

// The studio's own music, for a show that brings none.

const BAND = { keys: "x--x--x-", bass: "1--1--5-", kick: "x . x .", hat: "ox ox ox ox" };

const TUNE = {
  chords: "C | Am7 | F | G | C | Am7 | Dm7 G | C",
  vibes: `E5 - G5 C6 - - G5 - | A5 - E5 - - - . . | F5 - A5 C6 - - A5 - | B5 - G5 - - - . . |
          E5 - G5 C6 - - D6 - | E6 - C6 - A5 - . . | F5 - A5 - G5 - B5 - | C6 - - - - - . .`,
  ...BAND,
};

const FULL_BAND = { ...TUNE, horns: "x....... | .....xx.", clap: ". x . x" };
const WAITING = { chords: "Am7 | Am7 | Fmaj7 | Fmaj7 | Dm7 | Dm7 | Esus | E", ...BAND };
const PULSE = { ...WAITING, bass: "11 11 11 11", pluck: "15 85 35 85" };
const LAST_CHORD = { chords: "C6", horns: "x", keys: "x", bass: "1", kick: "x", crash: "x" };

/** @type {import("../js/audio/music/notation.js").Score} */
export default {
  pieces: {
    theme: { tempo: 128, sections: [FULL_BAND] },
    lobby: {
      tempo: 104,
      sections: [TUNE, { ...WAITING, chords: "Fmaj7 | Em7 | Dm7 | G", pluck: "1 5 8 5" }],
    },
    calm: { tempo: 100, sections: [WAITING] },
    tense: { tempo: 118, sections: [PULSE] },
    climax: { tempo: 136, sections: [{ ...PULSE, strings: "x", kick: "x x x x", tom: "x..x..x." }] },
    finale: { tempo: 132, sections: [FULL_BAND, { ...FULL_BAND, strings: "x" }, LAST_CHORD] },
  },
};

// Glossy synthesizers from the turn of the millennium. A minor, which turns to C major for the finale.

const DANCE = { kick: "x x x x", clap: ". x . x", hat: "oo.o oo.o oo.o oo.x", openHat: ".x .x .x .x" };
const SEQUENCERS = { bass: "..11 ..11 ..11 ..18", pluck: "1585 3585 1585 3853", pad: "x x" };

// The tune leaps a fifth and climbs, three steps at a time, as the money does.
const CALL = {
  chords: "Am | Fmaj7 | C | Gsus G | Am | Fmaj7 | Dm7 | Esus E",
  synth: `A4 - - E5 - - D5 E5 | A5 - - G5 - - E5 - | G5 - - E5 - - C5 E5 | D5 - - - - . B4 G4 |
          A4 - - E5 - - D5 E5 | A5 - - B5 - - C6 - | A5 - - F5 - - D5 F5 | E5 - - - G#5 - B5 -`,
  crash: "x | . | . | . | . | . | . | .",
  ...SEQUENCERS,
  ...DANCE,
};

const ANSWER = {
  ...CALL,
  chords: "F | G | Em7 | Am | Dm7 | F | Gsus | G",
  synth: `C6 - - A5 - - F5 A5 | B5 - - G5 - - D5 G5 | B5 - - G5 - - E5 B5 | C6 - B5 - A5 - - . |
          F5 - - A5 - - D6 - | C6 - - A5 - - F5 A5 | G5 - - - C6 - D6 - | D6 - - - B5 - G5 -`,
  strings: "x",
  snare: "........ | ........ | ........ | ........ | ........ | ........ | o.o.o.o. | ooooxxxx",
};

const LOUNGE = { pad: "x", bass: "1--1 ..1. ..1- .5-.", kick: "x..o ..x. ..o. ....", hat: ".x .x .x ox" };

/** @type {import("../../../web/static/js/audio/music/notation.js").Score} */
export default {
  scenes: {
    "semi-final": "tense",
    "millionaire-bonus": "tense",
    gallery: "lobby",
    "The randomizer": "tense",
  },
  highStakes: 100_000,
  pieces: {
    theme: { tempo: 132, sections: [CALL, ANSWER] },
    lobby: {
      tempo: 112,
      sections: [
        {
          chords: "Fmaj7 | Em7 | Dm9 | Am9 | Fmaj7 | Em7 | Dm9 | Gsus G",
          bell: `A4 - - E5 - - D5 E5 | G5 - - - . . . . | F5 - - E5 - - C5 D5 | B4 - - - . . . . |
                 A4 - - E5 - - D5 E5 | B5 - - G5 - - E5 - | F5 - - E5 - - A5 - | G5 - - - D5 - - -`,
          ...LOUNGE,
        },
        {
          chords: "Cmaj7 | Am9 | Fmaj7 | G6 | Cmaj7 | Am9 | Dm9 | Em7",
          bell: `E5 - G5 - B5 - - G5 | A5 - - E5 - - . . | C5 - E5 - A5 - - G5 | E5 - - D5 - - . . |
                 E5 - G5 - B5 - - D6 | C6 - - B5 - - A5 - | F5 - - E5 - - D5 - | E5 - - - . . . .`,
          pluck: "1.5. 8.5. 1.5. 8.73",
          clap: ". o . o",
          ...LOUNGE,
        },
      ],
    },
    calm: {
      tempo: 104,
      sections: [
        {
          chords: "Am9 | Am9 | Fmaj7 | Fmaj7 | Dm9 | Dm9 | Em7 | Esus",
          bell: "A5 E6 - - | . . . . | . . D6 E6 | C6 - . . | A5 F6 - - | . . . . | . . E6 D6 | B5 - . .",
          pluck: "1 5 8 5 3 5 8 5",
          pad: "x | -",
          bass: "1 - - 1 - - 1 .",
          kick: "x . o .",
          hat: ".x .x .x .x",
        },
      ],
    },
    tense: {
      tempo: 120,
      sections: [
        {
          chords: "Am | Am | F | F | Dm | Bb | Esus | E",
          strings: "E5 - | - F5 | F5 - | - A5 | A5 - | F5 - | E5 - | - -",
          pluck: "1.15 .18. 1.15 .185",
          pad: "x",
          bass: "11 11 11 11",
          kick: "x..o .... x..o ....",
          hat: "xoxo xoxo xoxo xoxo",
          block: ". x . x",
        },
      ],
    },
    climax: {
      tempo: 138,
      sections: [
        {
          // The harmony climbs by semitones and never arrives.
          chords: "Am | Bb | Bdim | Cm | C#dim | Dm | D#dim | E7",
          strings: "E5 | F5 | F5 | G5 | G5 | A5 | A5 | B5",
          pluck: "1515 3515 1515 3535",
          pad: "x",
          bass: ".111 .111 .111 .111",
          kick: "x x x x",
          tom: "x..x ..x. .... .... | x..x ..x. ..o. xoxx",
          hat: "xoxo xoxo xoxo xoxo",
        },
      ],
    },
    finale: {
      tempo: 136,
      sections: [
        CALL,
        ANSWER,
        {
          chords: "Ab | Bb | C | C",
          synth: "C5 - - Eb5 - - Ab5 - | D5 - - F5 - - Bb5 - | C6 - - - - - - - | - - - - - - . .",
          strings: "x--x--x- | x--x--x- | x------- | ------..",
          bass: "1--1--1- | 1--1--1- | 1------- | ----....",
          kick: "x..x..x. | x..x..x. | x....... | ........",
          bell: "........ | ........ | .1358358 | ........",
          crash: "x | x | x | .",
        },
      ],
    },
  },
};

// Bright disco-pop in C major: octave bass, a choppy guitar, strings and handclaps.

const FLOOR = { kick: "x x x x", clap: ". x . x", hat: "xo.o xo.o xo.o xo.o", openHat: ".x .x .x .x" };
const GROOVE = { bass: "1.8. 1.8. 1.8. 1.88 | 1.8. 1.8. 1.88 5.>.", guitar: "..xo .ox. o.xo .x.o", ...FLOOR };

// The hook knocks three times, and then throws the door open.
const HOOK = {
  chords: "C | Em7 | Fmaj7 | G | C | A7 | Dm7 | Gsus G",
  synth: `G5 . G5 . G5 A5 - E5 | - - G5 - . . D5 E5 | F5 . F5 . F5 A5 - C6 | - - B5 - G5 - . . |
          G5 . G5 . G5 A5 - E5 | - - G5 - A5 - C#6 - | D6 - A5 F5 - A5 - G5 | - - - - . . . .`,
  keys: "x--x--x-",
  horns: "........ | ........ | ........ | ......xx | ........ | ........ | ........ | ....x.xx",
  crash: "x | . | . | . | . | . | . | .",
  ...GROOVE,
};

const CHORUS = {
  chords: "Fmaj7 | G | Em7 | Am7 | Dm7 | Em7 | Fmaj7 Fm6 | Gsus G",
  synth: `A5 - - C6 - - A5 G5 | - - D5 - G5 - B5 - | G5 - - B5 - - G5 E5 | - - C5 - E5 - A5 - |
          F5 . F5 . F5 G5 A5 - | G5 . G5 . G5 A5 B5 - | C6 - - - C6 - D6 - | D6 - - - B5 - . .`,
  strings: "x x",
  horns: "x....... | ......xx",
  crash: "x | . | . | .",
  ...GROOVE,
};

const STROLL = {
  keys: "x--x --.. ..o- ....",
  bass: "1--1 ..8. ..1. 5.>.",
  kick: "x o x o",
  hat: ".x .x .x ox",
};

/** @type {import("../../../web/static/js/audio/music/notation.js").Score} */
export default {
  // The other rounds take the beds of the show that they come from.
  scenes: { leaderboard: "lobby", "Crazy Eights": "calm", "Lucky Dice": "tense", "The Million": "climax" },
  pieces: {
    theme: { tempo: 124, sections: [HOOK, CHORUS] },
    lobby: {
      tempo: 112,
      sections: [
        {
          chords: "Cmaj7 | Am7 | Dm9 | G9 | Cmaj7 | Am7 | Dm9 | G9",
          vibes: `E5 . E5 . E5 G5 - B4 | - - C5 - . . . . | F5 . F5 . F5 A5 - E5 | - - D5 - . . . . |
                  E5 . E5 . E5 G5 - B5 | - - A5 - G5 - E5 - | F5 - A5 F5 - E5 - D5 | - - - - . . . .`,
          guitar: ".... x... .... x..o",
          clap: ". o . o",
          ...STROLL,
        },
        {
          chords: "Fmaj7 | Fm6 | Em7 | A7 | Dm9 | Em7 | Fmaj7 | Gsus G",
          strings: `A5 - - - - - G5 A5 | Ab5 - - - F5 - D5 - | G5 - - - - - E5 G5 | A5 - - - E5 - C#5 - |
                    D5 - - E5 - - F5 - | E5 - - G5 - - B5 - | C6 - - A5 - - E5 - | G5 - - - - - . .`,
          keys: "o--o--o-",
          ...GROOVE,
        },
      ],
    },
    calm: {
      tempo: 108,
      sections: [
        {
          chords: "Am9 | D9 | Am9 | D9 | Fmaj7 | Em7 | Dm9 | G9",
          vibes: `.. .. .. .. | E5 . E5 . E5 F#5 - - | .. .. .. .. | A5 . F#5 . E5 D5 - - |
                  .. .. .. .. | G5 . G5 . G5 B5 - - | .. .. A5 - F5 - | D5 - - - .. ..`,
          guitar: "..o. .ox. ..o. .x..",
          ...STROLL,
        },
      ],
    },
    tense: {
      tempo: 122,
      sections: [
        {
          chords: "Am7 | Am7 | Fmaj7 | Fmaj7 | Dm7 | Dm7 | Esus | E7",
          strings:
            "E5 E5 E5 . | . . . . | E5 E5 F5 . | . . . . | F5 F5 A5 . | . . . . | A5 - - - | G#5 - B5 -",
          pad: "x",
          ...GROOVE,
        },
      ],
    },
    climax: {
      tempo: 134,
      sections: [
        {
          chords: "Am | Am | Bb | Bb | Bm7b5 | F7 | Esus | E7b9",
          strings: "x.x.x.xx",
          pluck: "1358 1358 1358 5353",
          bass: "1.11 1.11 1.11 1.81",
          tom: ".... .... .... .... | .... .... ..o. xoxx",
          ...FLOOR,
        },
      ],
    },
    finale: {
      tempo: 128,
      sections: [
        { ...HOOK, strings: "o o" },
        { ...CHORUS, bell: "8.5.3.5." },
        {
          chords: "Fmaj7 | Gsus | C6 | C6",
          synth: "A5 . A5 . A5 C6 - . | G5 . G5 . G5 D6 - . | C6 - - - - - - - | - - - - . . . .",
          horns: "x.x.xx-. | x.x.xx-. | x------- | ----....",
          strings: "x | x | x | -",
          bass: "1.1.18-. | 1.1.18-. | 1------- | ----....",
          kick: "x.x.xx.. | x.x.xx.. | x....... | ........",
          clap: "x.x.xx.. | x.x.xxoo | x....... | ........",
          crash: ". | . | x | .",
        },
      ],
    },
  },
};

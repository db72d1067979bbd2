// Notices when a stage cannot keep up, and drops its costliest effects. plain_effects.css says which.

const SAMPLE_MS = 1000;
const FEWEST_FRAMES = 24;
const MOST_SLOW_SAMPLES = 3;

let slowSamples = 0;
let isSampling = false;

/** Call it as an animation starts. One slow second may be a hiccup, so it takes several in a row. */
export async function sampleFrameRate() {
  const { dataset } = document.documentElement;
  if (isSampling || dataset.effects || document.hidden) return;
  isSampling = true;
  let frames = 0;
  for (const end = performance.now() + SAMPLE_MS; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame);
  isSampling = false;
  slowSamples = frames < FEWEST_FRAMES ? slowSamples + 1 : 0;
  if (slowSamples >= MOST_SLOW_SAMPLES) dataset.effects = "plain";
}

// Keeps the screen on. Over plain HTTP there is no wake lock, but no phone locks while it plays a video.

export function keepAwake() {
  if (!window.isSecureContext || !("wakeLock" in navigator)) return playSilentVideo();
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);
  document.addEventListener("visibilitychange", ask);
  ask();
}

/** Safari lets the screen lock during a muted or looping video, so this one is rewound instead. */
function playSilentVideo() {
  const video = document.createElement("video");
  Object.assign(video, { playsInline: true, preload: "none", src: "static/silence.mp4" });
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
  // It can start only on a tap, and stops whenever the page is hidden.
  const play = () => video.paused && video.play().catch(() => null);
  for (const event of ["click", "keydown"]) addEventListener(event, play, { capture: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? video.pause() : play()));
}

// Keeps the screen on. Over plain HTTP there is no wake lock, but no phone locks while it plays a film.

export function keepAwake() {
  if (!window.isSecureContext || !("wakeLock" in navigator)) return playASilentFilm();
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);
  document.addEventListener("visibilitychange", ask);
  ask();
}

/** Safari makes an exception of a film that is muted or loops, so this one is wound back instead. */
function playASilentFilm() {
  const film = document.createElement("video");
  Object.assign(film, { playsInline: true, preload: "none", src: "static/silence.mp4" });
  film.addEventListener("timeupdate", () => {
    if (film.currentTime > film.duration / 2) film.currentTime = 0;
  });
  // It can start only on a tap, and stops whenever the page is hidden.
  const play = () => film.paused && film.play().catch(() => null);
  for (const event of ["click", "keydown"]) addEventListener(event, play, { capture: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? film.pause() : play()));
}

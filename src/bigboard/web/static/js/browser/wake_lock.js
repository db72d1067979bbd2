// Keeps the screen on, where the browser allows it. Over plain HTTP most do not.

export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);
  document.addEventListener("visibilitychange", ask);
  ask();
}

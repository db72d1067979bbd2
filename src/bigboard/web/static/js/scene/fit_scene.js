// Sizes a scene to its screen, after each drawing. Older browsers have no container queries to do it in CSS.

/** On a short phone, these hide the parts that matter least. fit_to_phone.css says which. */
const STEPS = ["", "tight", "tight bare", "tight bare barer", "tight bare barer barest"];

export function fitScene() {
  measureBoard();
  const set = document.querySelector(".handset .set");
  if (!(set instanceof HTMLElement)) return;
  const focused = document.activeElement;
  const fitsWith = (/** @type {string} */ step) => {
    document.documentElement.dataset.fit = step;
    measureBoard();
    const bottoms = [...set.querySelectorAll(".slot, .aside")].map(
      (one) => one.getBoundingClientRect().bottom,
    );
    return Math.max(...bottoms) + set.scrollTop <= set.getBoundingClientRect().bottom - 4;
  };
  // If no step fits, as with a full gallery, hide nothing and let it scroll.
  if (!STEPS.some(fitsWith)) fitsWith("");
  // If the focused element has just been hidden, move the focus to the scene.
  if (focused && set.contains(focused) && !focused.getClientRects().length) {
    if (set.tabIndex < 0) set.tabIndex = -1;
    set.focus({ preventScroll: true });
  }
}

function measureBoard() {
  const slot = document.querySelector('.slot[data-has~="boxes"], .slot[data-slot="gallery"]');
  if (!slot?.clientWidth) return;
  document.documentElement.style.setProperty("--board-width", `${slot.clientWidth - 1}px`);
  document.documentElement.style.setProperty("--board-height", `${slot.clientHeight}px`);
}

addEventListener("resize", fitScene);
document.addEventListener("load", fitScene, { capture: true });
document.fonts.addEventListener("loadingdone", fitScene);

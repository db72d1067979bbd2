// On a short phone, hides the parts that matter least until the rest fits. fit_to_phone.css says which.

const STEPS = ["", "tight", "tight bare", "tight bare barest"];

export function fitToPhone() {
  const set = document.querySelector(".handset .set");
  if (!set) return;
  const fitsWith = (/** @type {string} */ step) => {
    document.documentElement.dataset.fit = step;
    const bottoms = [...set.querySelectorAll(".slot, .aside")].map(
      (part) => part.getBoundingClientRect().bottom,
    );
    return Math.max(...bottoms) + set.scrollTop <= set.getBoundingClientRect().bottom - 4;
  };
  // What is too long even so, such as a full gallery, keeps all its parts and scrolls.
  if (!STEPS.some(fitsWith)) fitsWith("");
}

addEventListener("resize", fitToPhone);
document.addEventListener("load", fitToPhone, { capture: true });
document.fonts.addEventListener("loadingdone", fitToPhone);

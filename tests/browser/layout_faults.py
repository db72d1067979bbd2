"""The faults of layout that a program can see: small text, small targets, and things cut off."""

_FAULTS = """() => {
  const phone = document.documentElement.classList.contains("phone");
  const least = phone ? 9.5 : (document.documentElement.classList.contains("solo") ? 21 : 24) * innerHeight / 1080;
  const faults = [], say = (node, what) => faults.push(`${what}: ${node.className.baseVal ?? node.className} "${node.textContent.slice(0, 30)}"`);
  const page = document.documentElement;
  // Chromium 94 has no checkVisibility, and 108 spells its option another way.
  const drawn = (node) => node.checkVisibility?.() ?? node.getClientRects().length > 0;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const node of document.querySelectorAll("body *:not(svg *, .banner > i, .visually-hidden)")) {
    const box = node.getBoundingClientRect();
    if (!drawn(node) || getComputedStyle(node).visibility !== "visible" || !box.width) continue;
    const words = [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    if (words && parseFloat(getComputedStyle(node).fontSize) < least - 0.05) say(node, "small text");
    if (words && (box.left < -1 || box.right > innerWidth + 1)) say(node, "off the side");
    if (words && !phone && (box.top < -1 || box.bottom > innerHeight + 1)) say(node, "off the screen");
    if (phone && node.matches("button:enabled") && Math.min(node.offsetWidth, node.offsetHeight) < 48) say(node, "small target");
  }
  // Words stay inside their panel, and a phone's controls stay on its screen.
  const range = new Range();
  for (const node of document.querySelectorAll(".set :is(bb-money, .note, dt, dd), .question :is(p, li), .band > :not(.name), .options b, .host-line")) {
    const panel = node.parentElement.closest(".podium, .plaque, .question, li, .band, .button, footer");
    if (!panel || !drawn(node) || getComputedStyle(node).textOverflow === "ellipsis") continue;
    range.selectNodeContents(node);
    const [a, b] = [range.getBoundingClientRect(), panel.getBoundingClientRect()];
    const slack = parseFloat(getComputedStyle(node).fontSize) * 0.4;
    if (a.width && (a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - slack || a.bottom > b.bottom + slack)) say(node, `spills out of ${panel.className || panel.localName}`);
  }
  for (const node of document.querySelectorAll(".handset > footer, .band")) {
    const box = node.getBoundingClientRect();
    if (box.top < -1 || box.bottom > innerHeight + 1) say(node, "off the screen");
  }
  if (phone && document.querySelector(".set")?.offsetHeight < innerHeight / 4) faults.push("no room for the board");
  // A game may show a player's own pot instead.
  const stakes = document.querySelector(".handset [data-slot=pot]") ?? document.querySelector(".handset [data-slot=stakes]");
  if (stakes && !stakes.offsetHeight) say(stakes, "what is at stake is hidden");
  // Only a list of everyone may be too long for an upright phone.
  const set = document.querySelector(".handset .set:not([data-layout=curtain])");
  if (set && innerHeight > innerWidth && !set.querySelector(":is(.box, .placard):nth-child(25), .question[data-long]"))
    for (const slot of set.querySelectorAll(".slot, .aside")) if (slot.getBoundingClientRect().bottom + set.scrollTop > set.getBoundingClientRect().bottom) say(slot, "below the fold");
  const parts = [...document.querySelectorAll(".frame > header > *, .frame .slot > :not(.boxes, .podiums), .frame .podium, .board, .frame .aside, .host-line, .controls")]
    .filter((node) => drawn(node) && !(phone && node.closest(".set"))).map((node) => [node, node.getBoundingClientRect()]);
  for (const [n, [one, a]] of parts.entries()) for (const [other, b] of parts.slice(n + 1)) {
    if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3) say(one, `overlaps ${other.className}`);
  }
  return faults;
}"""


def layout_faults(page):
    return page.evaluate(_FAULTS)

"""Waits until a page is fit to be measured or pictured."""

from tests.browser.engines.driver import PATIENCE
from tests.kit.server import eventually

_SETTLED = """async (revision) => {
  const loaded = (sheet) =>
    sheet?.cssRules.length && [...sheet.cssRules].every((rule) => !rule.href || loaded(rule.styleSheet));
  if (!(Number(document.body?.dataset.revision) >= revision)) return false;
  if (!loaded(document.querySelector("link[href^=themes][media=all]").sheet)) return false;
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  return new Promise(requestAnimationFrame);
}"""


def settle(page, revision):
    """It shows that view or a later one, with its theme, fonts and pictures."""
    eventually(lambda: page.evaluate(_SETTLED, revision), PATIENCE)

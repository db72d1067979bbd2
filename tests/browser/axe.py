from pathlib import Path

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Preloading copies stylesheets inline, which the content security policy forbids.
_RUN = """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
    .map(({id, impact, nodes}) => [impact, `${id}: ${nodes[0].html.slice(0, 200)}`])"""
SERIOUS = ("serious", "critical")
ANY = ("minor", "moderate", *SERIOUS)


def axe_faults(page, impacts=SERIOUS):
    assert page.evaluate("document.documentElement.style.opacity") != "0", "Contrast needs a painted page."
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    return [fault for impact, fault in page.evaluate(_RUN) if impact in impacts]

"""Where the whole fonts are. A page fetches one only for letters that its Latin cut lacks."""

from importlib.resources import files
from pathlib import Path

_FILES = {"anton": "Anton-Regular.ttf", "montserrat": "Montserrat[wght].ttf", "oswald": "Oswald[wght].ttf"}
WHOLE = {name: Path(str(files(f"fontpkg_{name}") / "files" / file)) for name, file in _FILES.items()}

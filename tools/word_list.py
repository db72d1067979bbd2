"""Makes the judge's list of real words. `judge/words/CREDITS.txt` says where its sources are.

python -m tools.word_list SCOWL_FOLDER CENSUS_FOLDER
"""

import gzip
import sys
from collections import defaultdict
from pathlib import Path

from bigboard.questions.judge.normalizing import folded
from bigboard.questions.judge.vocabulary import WORDS, Kind

LARGEST_SIZE = 70  # SCOWL's larger sizes hold common misspellings, such as "Pharoah"
SURNAMES = 6000  # among the rarer ones are Dragon and Tiger


def from_scowl(scowl: Path) -> dict[str, set[Kind]]:
    kinds: dict[str, set[Kind]] = defaultdict(set)
    shared = set()
    for file in scowl.iterdir():
        dialect, _, sort = file.stem.partition("-")
        if sort in ("words", "upper", "proper-names") and int(file.suffix[1:]) <= LARGEST_SIZE:
            for word in filter(str.isalpha, file.read_text(encoding="utf-8").split()):
                kinds[folded(word)].add(Kind.COMMON if word.islower() else Kind.NAME)
                if dialect == "english" and word.islower():
                    shared.add(folded(word))
    for word in kinds.keys() - shared:
        if Kind.COMMON in kinds[word]:
            kinds[word].add(Kind.REGIONAL)
    return kinds


def main(scowl: Path, census: Path) -> None:
    kinds = from_scowl(scowl)
    for file in census.glob("dist.*.first"):
        for line in file.read_text(encoding="utf-8").splitlines():
            kinds[line.split()[0].lower()].add(Kind.FIRST_NAME)
    for line in (census / "dist.all.last").read_text(encoding="utf-8").splitlines()[:SURNAMES]:
        if (surname := line.split()[0].lower()) in kinds:
            kinds[surname].add(Kind.SURNAME)
    lines = (f"{word} {''.join(sorted(kinds[word]))}\n" for word in sorted(kinds))
    WORDS.write_bytes(gzip.compress("".join(lines).encode("ascii", "ignore"), mtime=0))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""Rewrites every transcript, and removes those of games that are gone."""

from tests.shows.transcripts import FOLDER, SHOWS, programmes, settings, transcripts

files = {}
for some in (*map(transcripts, programmes()), *map(settings, SHOWS)):
    files |= some
for file in set(FOLDER.glob("*/*.txt")) - files.keys():
    file.unlink()
for file, text in files.items():
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="\n")

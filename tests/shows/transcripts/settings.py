"""What a show offers before play: its settings and their limits, its seats, and the content that it needs."""

from tests.shows.transcripts.notation import brief

BOUNDS = {"ge": "at least", "le": "at most", "min_length": "shortest", "max_length": "longest"}


def settings_of(show):
    rules = show.rules()
    sections = {
        "house rules": _fields(show.rules),
        "a season's standing": _fields(show.standing) if show.standing else [],
        "editions": [f"{name}: {brief(changes)}" for name, changes in show.editions.items()],
        "home page and terminal": [f"switches: {brief(list(show.switches))}", f"colour: {show.colour}"],
        "content needed": [
            f"{edition or 'always'}: {brief(show.appetite(edition))} {brief(show.reusable_content(edition))}"
            for edition in show.editions or [None]
        ],
        "seats": [f"{one.id}: {brief(one.seating(rules))}" for one in (show, *show.games)],
    }
    return "\n".join("\n".join([f"== {title} ==", *lines, ""]) for title, lines in sections.items() if lines)


def _fields(model):
    lines = [f"headings before: {' '.join(model.headings)}"]
    for name, field in model.model_fields.items():
        notes = [
            f"{words} {getattr(limit, bound)}"
            for limit in field.metadata
            for bound, words in BOUNDS.items()
            if getattr(limit, bound, None) is not None
        ]
        notes += [brief(field.json_schema_extra)] if field.json_schema_extra else []
        lines.append(", ".join([f"{name} = {brief(field.default)}", *notes]))
    return lines

"""Mutation testing of the shows' scripts, the props and the ledger: python -m benchmarks.mutants

Each mutant lives in a fork's memory, so no file changes. It meets the quick tests that run its line,
cheapest first, and then the transcripts. The run fails if under 90% of the scripts' mutants die
before the transcripts.
"""

import argparse
import gc
import importlib
import inspect
import json
import math
import os
import pickle
import resource
import signal
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from itertools import chain, product
from multiprocessing import get_context
from pathlib import Path
from random import Random
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from benchmarks.mutations import Mutant, mutants_of

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "bigboard"
SOURCES = {
    str(file)
    for pattern in ("shows/*/*.py", "shows/*/rounds/*.py", "props/*.py", "engine/ledger.py")
    for file in PACKAGE.glob(pattern)
    if file.stem != "payout_notes"
}
TESTS = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts)
    for pattern in ("shows/*/test_*.py", "shows/test_*.py", "props/test_*.py", "engine/test_ledger.py")
    for file in sorted((ROOT / "tests").glob(pattern))
    if file.stem not in ("test_solvers", "test_strategy", "test_conformance", "test_rule_books")
]
SLOW_SECONDS, HUNG_SECONDS, MOST_BYTES, AIM = 0.5, 1.5, 2**30, 0.9
MOST_CASES = 12
"""Of one parametrized test, for one mutant."""
OF_DECLARATIONS = ("tests.shows.test_settings", "tests.shows.test_plan_words")
"""These read what was built on import, which no trace shows."""
BY_RULE, BY_TRANSCRIPT, SURVIVED = "rule test", "transcript", "survived"

Place = tuple[str, int]
_TASKS: list[Callable[[], Any]] = []


class Case(NamedTuple):
    seconds: float
    module: str
    name: str
    number: int
    places: set[Place]
    shows: set[str]

    def __str__(self) -> str:
        return f"{self.module}.{self.name}[{self.number}]"

    @property
    def is_transcript(self) -> bool:
        return self.module.endswith("transcripts")


def show_of(file: str | Path) -> str:
    """The show that a source file belongs to, or nothing for the props and the ledger."""
    top, *below = Path(file).relative_to(PACKAGE).parts
    return below[0] if top == "shows" else ""


def forked(work: Callable[[], Any]) -> Any:
    """What the work returns in a process of its own, or None if it fails or runs out of time."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else None


@contextmanager
def tracing() -> Iterator[set[Place]]:
    places: set[Place] = set()

    def note(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            places.add((frame.f_code.co_filename, frame.f_lineno))
        return note

    sys.settrace(lambda frame, *_: note if frame.f_code.co_filename in SOURCES else None)
    yield places
    sys.settrace(None)


@cache
def calls(module: str, name: str) -> list[Callable[[], None]]:
    """A test's cases as plain calls, since pytest's own work would cost more than they do."""
    test, axes = getattr(importlib.import_module(module), name), []
    for mark in getattr(test, "pytestmark", ()):
        if mark.name == "parametrize":
            names, rows = mark.args
            rows = [[row] for row in rows] if isinstance(names, str) else rows
            names = [names] if isinstance(names, str) else names
            axes.append([list(zip(names, row, strict=True)) for row in rows])
    return [partial(test, **dict(pair for row in rows for pair in row)) for rows in product(*axes)]


def traced(module: str, name: str, number: int) -> Case:
    signal.setitimer(signal.ITIMER_PROF, SLOW_SECONDS * (10 if module.endswith("transcripts") else 1))
    with tracing() as places:
        calls(module, name)[number]()
    shows = set(map(show_of, {file for file, _ in places}))
    return Case(time.process_time(), module, name, number, places, shows)


def quick_cases(module: str) -> list[Case]:
    cases = []
    for name, _ in inspect.getmembers(sys.modules[module], inspect.isfunction):
        for number in range(len(calls(module, name)) if name.startswith("test_") else 0):
            if not (case := forked(partial(traced, module, name, number))):
                print(f"Left out, as it is slow, fails or needs a fixture: {module}.{name}", flush=True)
                break
            cases.append(case)
    return cases


def in_parallel(tasks: list[Callable[[], Any]], jobs: int | None) -> Iterator[Any]:
    _TASKS[:] = tasks  # workers inherit these, which saves sending each a syntax tree
    with get_context("fork").Pool(jobs) as pool:
        yield from pool.imap(_do, range(len(tasks)))


def _do(number: int) -> Any:
    return _TASKS[number]()


def code_in(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from code_in(inner)


def import_afresh(file: Path, code: CodeType) -> None:
    stale = f"bigboard.shows.{show_of(file)}" if show_of(file) else "bigboard"
    tests = "tests." if stale == "bigboard" else "tests.shows"
    for name in [name for name in sys.modules if name.startswith((stale, tests))]:
        del sys.modules[name]
    usual = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda self, name: code if self.path == str(file) else usual(self, name)
    for cached in (calls, *vars(importlib.import_module("bigboard.engine.registry")).values()):
        with suppress(AttributeError):
            cached.cache_clear()


class Bench:
    """Everything imported once, with the lines that each test runs."""

    def __init__(self, jobs: int | None) -> None:
        self.jobs = jobs
        with tracing() as self.on_import:
            for module in TESTS:
                importlib.import_module(module)
            importlib.import_module("bigboard.engine.registry").shows()
        take = importlib.import_module("tests.kit.take").Take
        chance = importlib.import_module("bigboard.engine.chance").QuickChance(Random(0))
        for show in ("gambit-hour", "high-rollers"):  # these read and index the packs, once for all
            take(show, chance).play_out(style="random")
        self.functions: dict[str, list[FunctionType]] = defaultdict(list)
        for one in gc.get_objects():
            if type(one) is FunctionType and one.__name__ != "<lambda>":
                self.functions[one.__code__.co_filename].append(one)
            elif hasattr(type(one), "cache_clear") and one.__module__.startswith(
                ("bigboard.sh", "bigboard.pr")
            ):
                one.cache_clear()
        gc.freeze()
        self.cases = sorted(chain(*in_parallel([partial(quick_cases, one) for one in TESTS], jobs)))

    def verdict(self, mutant: Mutant, passed: set[str]) -> str:
        places = mutant.places
        if afresh := bool(places & self.on_import):
            show = show_of(mutant.file)  # no trace shows who reads a constant
            places |= mutant.readers(file for file in SOURCES if show in ("", show_of(file)))
        turns: Counter[str] = Counter()
        tests, transcripts = [], []
        for case in (case for case in self.cases if str(case) not in passed):
            if case.is_transcript:
                if places & case.places or (afresh and show_of(mutant.file) in case.shows):
                    transcripts.append(case)
            elif afresh and case.module in OF_DECLARATIONS:
                tests.append((0, case))
            elif places & case.places and (turn := turns[case.module + case.name]) < MOST_CASES:
                turns[case.module + case.name] += 1
                tests.append((turn, case))
        for verdict, cases in ((BY_RULE, [case for _, case in sorted(tests)]), (BY_TRANSCRIPT, transcripts)):
            if cases and not forked(partial(self._survives, mutant, cases, afresh)):
                return verdict
        return SURVIVED

    def _survives(self, mutant: Mutant, cases: list[Case], afresh: bool) -> bool:
        code = mutant.compiled()
        if afresh:
            import_afresh(mutant.file, code)
        else:
            codes = {(one.co_qualname, one.co_firstlineno): one for one in code_in(code)}
            for function in self.functions[str(mutant.file)]:
                function.__code__ = codes[function.__code__.co_qualname, function.__code__.co_firstlineno]
        for case in cases:
            signal.setitimer(signal.ITIMER_PROF, HUNG_SECONDS + case.seconds + 2 * afresh)
            calls(case.module, case.name)[case.number]()
        return True

    def check_itself(self, mutants: list[Mutant]) -> None:
        """A mutant that changes nothing must survive, or a fault of the bench would count as a catch."""
        kinds = {(one.file.parent, bool(one.places & self.on_import)): one for one in mutants}
        blanks = [replace(one, new=one.old) for one in kinds.values()]
        for one, verdict in self.verdicts([(one, set()) for one in blanks]):
            if verdict != SURVIVED:
                sys.exit(f"The tests fail on {one.file} unchanged. Mend them, or the bench.")

    def verdicts(self, trials: list[tuple[Mutant, set[str]]]) -> Iterator[tuple[Mutant, str]]:
        results = in_parallel([partial(self.verdict, *trial) for trial in trials], self.jobs)
        return zip((one for one, _ in trials), results, strict=True)


def all_mutants() -> list[Mutant]:
    return [mutant for file in sorted(SOURCES) for mutant in mutants_of(Path(file))]


def score(title: str, verdicts: list[str]) -> float:
    tally, count = Counter(verdicts), len(verdicts) or 1
    caught, by_rule = 1 - tally[SURVIVED] / count, tally[BY_RULE] / count
    print(f"{title}: {caught:.1%} of {len(verdicts):,} caught, {by_rule:.1%} with no transcript")
    return by_rule


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="take only this many mutants")
    parser.add_argument("--seed", type=int, default=0, help="the same seed takes the same sample")
    parser.add_argument("--minutes", type=float, help="stop after this long, with those tried as the sample")
    parser.add_argument("--jobs", type=int, help="processes; the default is one for each core")
    parser.add_argument("--keep", type=Path, help="keep verdicts here, and try only new tests on survivors")
    options = parser.parse_args()
    deadline = time.monotonic() + 60 * (options.minutes or math.inf)
    kept = json.loads(options.keep.read_text()) if options.keep and options.keep.exists() else {}
    verdicts, passed = kept.get("verdicts", {}), set(kept.get("passed", ()))
    mutants = all_mutants()
    Random(options.seed).shuffle(mutants)
    bench = Bench(options.jobs)
    print(f"{len(mutants):,} mutants, and {len(bench.cases):,} quick tests", flush=True)
    bench.check_itself(mutants)
    mutants = mutants[: options.sample]
    open_ = [one for one in mutants if verdicts.get(str(one)) != BY_RULE]
    for one, verdict in bench.verdicts([(one, passed if str(one) in verdicts else set()) for one in open_]):
        if verdict != SURVIVED or str(one) not in verdicts:
            verdicts[str(one)] = verdict
        print(f"{verdicts[str(one)]}: {one}", flush=True)
        if time.monotonic() > deadline:
            mutants = mutants[: mutants.index(one) + 1]
            break
    if options.keep:
        tried = {str(mutant): verdicts[str(mutant)] for mutant in mutants}
        options.keep.write_text(json.dumps({"verdicts": tried, "passed": list(map(str, bench.cases))}))
    for show in sorted({show_of(one.file) for one in mutants}):
        score(
            show or "Props and ledger", [verdicts[str(one)] for one in mutants if show_of(one.file) == show]
        )
    if score("Scripts", [verdicts[str(one)] for one in mutants if show_of(one.file)]) < AIM:
        sys.exit(f"The aim is {AIM:.0%}. Add tests for the survivors above.")


if __name__ == "__main__":
    main()

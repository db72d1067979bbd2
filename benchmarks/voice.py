"""Whether the host's voice is understood, and on time.

python -m benchmarks.voice hearing [WHISPER]     needs torch and transformers
python -m benchmarks.voice timing [SHOW...]
"""

import io
import os
import re
import sys
import time
import wave
from collections import Counter
from difflib import SequenceMatcher
from itertools import pairwise
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.host_lines import NAMES, play
from bigboard.engine import registry
from bigboard.engine.events import Cue
from bigboard.engine.pace import Pace
from bigboard.engine.scene import Scene, advance
from bigboard.engine.seats import MENTION
from bigboard.studio.views.spoken_lines import spoken_lines
from bigboard.voice import model_files, piper_worker
from bigboard.voice.lines import line_of
from tests.kit.app_client import app_client

SAMPLE, PEOPLE, RATE = 100, 4, 16_000
LATE_SECONDS = 1.0
OVERRUN_SECONDS = 0.6  # as in voice.js
AMOUNT = re.compile(r"\$\d+(?:,\d{3})*(?:\.\d\d)?")


def samples(clip: bytes) -> np.ndarray:
    with wave.open(io.BytesIO(clip)) as wav:
        sound = np.frombuffer(wav.readframes(wav.getnframes()), np.int16) / 2**15
        length = len(sound) * RATE // wav.getframerate()
    return (np.fft.irfft(np.fft.rfft(sound), length) * length / len(sound)).astype(np.float32)


def sampled_lines():
    """Different lines, as many from each show, as they are written and as the voice is given them."""
    for show in registry.shows():
        scene, lines = Scene(), {}
        for event in play(show, 1, 1).events:
            scene = advance(scene, event)
            if event.cue and (line := line_of(scene, Pace.RELAXED, lambda seat: NAMES[seat - 1], "$")):
                card = scene.elements.get("question") if event.cue is Cue.QUESTION else None
                choices = card.choices if card and "True" not in card.choices else ()
                lines[line] = " ".join((card.text, *choices)) if card else event.line
        yield from Random(1).sample(list(lines.items()), SAMPLE // len(registry.shows()))


def recordings():
    """Whisper takes 30 seconds at a time, however little is said. So each holds several unrelated lines."""
    voice, lines = piper_worker.load(str(model_files.model_path())), list(sampled_lines())
    sound, text = np.zeros(0), ""
    for line, written in Random(1).sample(lines, len(lines)):
        clip = np.pad(samples(piper_worker.speak(voice, *line)), (0, RATE // 2))
        if text and len(sound) + len(clip) > 24 * RATE:
            yield sound, text
            sound, text = np.zeros(0), ""
        sound, text = np.concatenate((sound, clip)), f"{text} {written}"
    yield sound, text


def hearing(model: str = "openai/whisper-small") -> None:
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    processor = WhisperProcessor.from_pretrained(model)
    whisper = WhisperForConditionalGeneration.from_pretrained(model)

    def words(text: str) -> list[str]:
        """By Whisper's own normaliser. It would drop what is in brackets, and join numbers across a stop."""
        parts = re.split(r"[()_…]|[.,!?:](?!\d)", text)
        return [word for part in parts for word in processor.tokenizer.normalize(part).split()]

    said = understood = amounts = amounts_missed = 0
    for sound, written in recordings():
        features = processor(sound, sampling_rate=RATE, return_tensors="pt")
        tokens = whisper.generate(**features, language="en", no_repeat_ngram_size=10)  # it can get stuck
        heard = processor.batch_decode(tokens, skip_special_tokens=True)[0]
        wanted = words(re.sub(rf"{MENTION.pattern}('s)?", ",", written))
        found = sum(one.size for one in SequenceMatcher(None, wanted, words(heard)).get_matching_blocks())
        money = Counter(words(one)[0] for one in AMOUNT.findall(written))
        missed = money - Counter(words(heard))
        said, understood = said + len(wanted), understood + found
        amounts, amounts_missed = amounts + money.total(), amounts_missed + missed.total()
        print(f"{found} of {len(wanted)}", *missed, f"\n  said:{written}\n  heard:{heard}", flush=True)
    print(f"{model}: {understood} of {said} words ({understood / said:.1%}),", end=" ")
    print(f"{amounts - amounts_missed} of {amounts} amounts")


def cues_of_an_episode(show: str):
    """When each cue airs, and what the studio is then asked to make. People answer at once."""
    with TemporaryDirectory() as folder, app_client(f"sqlite:///{folder}/studio.db") as api:
        code, _, tokens = api.start(show, NAMES[:PEOPLE], pace="relaxed")
        room, clock, beat = api.room(code), api.studio.clock, 0
        while room.status != "finished":
            turn = room.timer.turn
            asked = [seat for seat in turn.waiting_for if 0 < seat <= PEOPLE] if turn else []
            if room.stage.scene.beat != beat:
                beat = room.stage.scene.beat
                yield clock.now(), spoken_lines(room)
            elif not (asked and answers(api, code, tokens[asked[0] - 1])):
                api.wait(max(room.next_due() - clock.now(), 0.001))


def answers(api, code: str, token: str) -> bool:
    prompt = api.view(code, token)["prompt"]
    return bool(prompt) and api.move(code, token, prompt).is_success


def delays(cues, cost):
    """Follows `Speaker`: the line on air first, and then those ahead. No line is kept to be used again."""
    free_at, ready = 0.0, {}
    for (now, lines), (then, _) in pairwise([*cues, (np.inf, [])]):
        for away, line in enumerate(lines):
            if line and line not in ready and (free_at < then or not away):
                free_at = ready[line] = max(free_at, now) + cost[line]
        if lines[0]:
            yield lines[0], max(0.0, ready.pop(lines[0]) - now)


def timing(*shows: str) -> None:
    for show in shows or registry.shows():
        time_an_episode(show)


def time_an_episode(show: str) -> None:
    cues, voice = list(cues_of_an_episode(show)), piper_worker.load(str(model_files.model_path()))
    wall, cpu, length = {}, {}, {}
    for line in {line for _, lines in cues for line in lines if line}:
        started = time.perf_counter(), time.process_time()
        clip = piper_worker.speak(voice, *line)
        wall[line], cpu[line] = time.perf_counter() - started[0], time.process_time() - started[1]
        length[line] = len(samples(clip)) / RATE
    print(
        f"{show}: {sum(length.values()) / sum(cpu.values()):.0f} s of speech for 1 s of processor;", end=" "
    )
    print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    lines, waits = zip(*delays(cues, wall), strict=True)
    over = [wait + length[line] - line.seconds for line, wait in zip(lines, waits, strict=True)]
    print(
        f"  {sum(wait > LATE_SECONDS for wait in waits)} of {len(waits)} lines late;"
        f" median wait {median(waits):.2f} s, worst {max(waits):.2f} s;"
        f" {sum(one > OVERRUN_SECONDS for one in over)} run over by {OVERRUN_SECONDS} s or more"
    )


if __name__ == "__main__":
    {"hearing": hearing, "timing": timing}[sys.argv[1]](*sys.argv[2:])

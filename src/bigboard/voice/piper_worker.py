"""The process that runs Piper. It reads a `Line` as a line of JSON, and writes a length and a WAV file.

It ends when its input closes, so it cannot outlive the studio.
"""

import io
import json
import sys
import wave
from pathlib import Path

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

FASTEST = 0.6
# Measured on the shows' lines. A fifth of a line's length does not shrink with the length scale.
SECONDS_A_PHONEME, SECONDS_A_SENTENCE, FIXED_SHARE = 0.056, 0.17, 0.2
SECONDS_TO_SPARE = 0.2
# Less random than the model's own 0.667 and 0.8, so that a line's length can be foreseen.
NOISE, NOISE_IN_TIMING = 0.35, 0.3


def load(model: str) -> PiperVoice:
    options = onnxruntime.SessionOptions()
    # A question that follows a move cannot be made ahead, and one thread takes too long over it.
    options.intra_op_num_threads = 2
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # leave idle time to the show
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(model, options), config)


def speak(voice: PiperVoice, words: str, seconds: float, slowest: float) -> bytes:
    sentences = [one for one in voice.phonemize(words) if one]
    if not sentences:
        return b""
    unhurried = sum(SECONDS_A_SENTENCE + SECONDS_A_PHONEME * len(one) for one in sentences)
    to_fit = ((seconds - SECONDS_TO_SPARE) / unhurried - FIXED_SHARE) / (1 - FIXED_SHARE)
    scale = max(FASTEST, min(slowest, to_fit))
    config = SynthesisConfig(length_scale=scale, noise_scale=NOISE, noise_w_scale=NOISE_IN_TIMING, volume=0.9)
    with wave.open(out := io.BytesIO(), "wb") as wav:
        voice.synthesize_wav(words, wav, config)
    return out.getvalue()


def main(model: str) -> None:
    voice = load(model)
    for line in sys.stdin:
        clip = speak(voice, *json.loads(line))
        sys.stdout.buffer.write(len(clip).to_bytes(4) + clip)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1])

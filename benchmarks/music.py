"""Renders and measures the music and the crowd, in Chromium: python -m benchmarks.music FOLDER [SHOW...]

It writes a WAV file for each piece and a sheet of spectrograms for each show.
It fails if anything clips, if a loop has a seam, or if the pieces differ in loudness.
"""

import base64
import sys
import tempfile
import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from bigboard.engine import registry
from tests.browser.chromium import launched
from tests.kit.server import Server

PIECES = ("theme", "lobby", "calm", "tense", "climax", "finale")
HIGHEST_PEAK, WIDEST_SPREAD = -1, 2
RENDER = """async ([owner, name]) => {
  const load = (file) => import(`./static/js/audio/${file}.js`);
  const [crowd, { renderPiece, isLoop }] = await Promise.all([load("crowd"), load("music/render")]);
  const url = owner === "plain" ? "./static/plain/music.js" : `./themes/${owner}/music.js`;
  const score = owner !== "crowd" && (await import(url)).default;
  const began = performance.now();
  const buffer = await (score ? renderPiece(score, name) : crowd.renderReaction(name));
  const took = (performance.now() - began) / 1000;
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([buffer.getChannelData(0), buffer.getChannelData(1)]));
  await new Promise((done) => { reader.onload = done; });
  return [reader.result.split(",")[1], buffer.sampleRate, score && isLoop(name), took];
}"""
REACTIONS = "async () => Object.keys((await import('./static/js/audio/crowd.js')).REACTIONS)"
# The two filters of ITU-R BS.1770, as numerator and denominator at 48 kHz.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


@dataclass
class Sound:
    name: str
    samples: np.ndarray
    rate: int
    loops: bool
    took: float

    @property
    def peak(self) -> float:
        return 20 * np.log10(np.abs(self.samples).max())

    @property
    def loudness(self) -> float:
        """In LUFS: weighted for the ear, and without the quiet stretches."""
        length = self.samples.shape[1]
        z = np.exp(2j * np.pi * np.fft.rfftfreq(length, 1 / self.rate) / 48000)
        weights = np.prod([np.polyval(b, z) / np.polyval(a, z) for b, a in K_WEIGHTING], axis=0)
        power = (np.fft.irfft(np.fft.rfft(self.samples) * weights, length) ** 2).sum(axis=0)
        blocks = np.lib.stride_tricks.sliding_window_view(power, self.rate * 4 // 10)[:: self.rate // 10]
        means = blocks.mean(axis=1)
        return -0.691 + 10 * np.log10(means[means > means.mean() / 10].mean())

    @property
    def seam(self) -> tuple[float, float]:
        """The step from the last sample to the first, and the step that 1 in 100 of the others exceed."""
        step = np.abs(self.samples[:, 0] - self.samples[:, -1]).max()
        return step, np.percentile(np.abs(np.diff(self.samples)), 99)

    def __str__(self) -> str:
        seam = "seam {:.4f} (others {:.4f})".format(*self.seam) if self.loops else "no loop"
        return (
            f"{self.name:28} {self.samples.shape[1] / self.rate:4.1f} s  peak {self.peak:5.1f} dB  "
            f"{self.loudness:5.1f} LUFS  {seam:27}  rendered in {self.took:.1f} s"
        )

    def save(self, folder: Path) -> None:
        with wave.open(str(folder / f"{self.name}.wav"), "wb") as file:
            file.setparams((2, 2, self.rate, 0, "NONE", ""))
            file.writeframes((self.samples.T * 32767).astype("<i2").tobytes())

    def draw(self, axes) -> None:
        """A loop runs on into its beginning, and a mark shows where."""
        mono = self.samples.mean(axis=0)
        if self.loops:
            axes.plot(len(mono) / self.rate, 13000, "cv", markersize=10)
            mono = np.concatenate([mono, mono[: 3 * self.rate]])
        size, hop = 2048, 512
        frames = np.lib.stride_tricks.sliding_window_view(mono, size)[::hop] * np.hanning(size)
        levels = 20 * np.log10(np.abs(np.fft.rfft(frames)).T[2:] * 4 / size + 1e-9)
        times = (np.arange(len(frames)) * hop + size / 2) / self.rate
        hertz = np.fft.rfftfreq(size, 1 / self.rate)[2:]
        # Drawing every one of the high frequencies is slow.
        rows = np.unique(np.geomspace(1, len(hertz), 400).astype(int) - 1)
        axes.pcolormesh(
            times, hertz[rows], np.maximum.reduceat(levels, rows), vmin=-85, vmax=-15, cmap="magma"
        )
        axes.set(yscale="log", ylim=(35, self.rate / 2), title=self.name, xlabel="seconds", ylabel="Hz")


def render(page, owner: str, name: str) -> Sound:
    data, *rest = page.evaluate(RENDER, [owner, name])
    return Sound(f"{owner}-{name}", np.frombuffer(base64.b64decode(data), "<f4").reshape(2, -1), *rest)


def render_sheet(page, owner: str, folder: Path) -> list[Sound]:
    sounds = [
        render(page, owner, name) for name in (page.evaluate(REACTIONS) if owner == "crowd" else PIECES)
    ]
    sheet = Figure(figsize=(20, 12), layout="constrained")
    for place, sound in enumerate(sounds, 1):
        print(sound, flush=True)
        sound.save(folder)
        sound.draw(sheet.add_subplot(3, 2, place))
    sheet.savefig(folder / f"{owner}.png", dpi=90)
    return sounds


def faults_in(sounds: list[Sound]) -> list[str]:
    faults = [f"{one.name} peaks too high." for one in sounds if not one.peak <= HIGHEST_PEAK]
    faults += [f"{one.name} has a seam." for one in sounds if one.loops and one.seam[0] > one.seam[1]]
    music = [one.loudness for one in sounds if not one.name.startswith("crowd")]
    if music and np.ptp(music) > WIDEST_SPREAD:
        faults.append(f"The pieces differ in loudness by {np.ptp(music):.1f} LU.")
    return faults


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    folder, owners = Path(sys.argv[1]), sys.argv[2:] or [*registry.shows(), "plain", "crowd"]
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, launched() as browser:
        page = browser.new_page()
        page.goto(f"{server.url}/too-old")
        sounds = [sound for owner in owners for sound in render_sheet(page, owner, folder)]
    sys.exit("\n".join(faults_in(sounds)) or None)


if __name__ == "__main__":
    main()

"""Pictures and a sound, for tests to upload."""

import io
import wave

from PIL import Image


def photograph(size=(120, 80), saved_as="JPEG", **saved_with):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    image.save(file := io.BytesIO(), saved_as, **saved_with)
    return file.getvalue()


def beep():
    """A fifth of a second, as a WAV file."""
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes([64] * 10 + [192] * 10) * 80)
    return file.getvalue()

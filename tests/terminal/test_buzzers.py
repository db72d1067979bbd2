"""A real terminal, on the other end of a pseudo-terminal."""

import os
import pty
import select
import subprocess
import sys

import pytest


@pytest.mark.parametrize(("key", "name"), [(b"a", "Ann"), (b"l", "Bo")])
def test_two_people_at_one_keyboard_have_a_key_each(key, name):
    keyboard, terminal = pty.openpty()
    command = ["play", "high-rollers-game", "--player", "Ann", "--player", "Bo", "--pace", "instant"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    game = subprocess.Popen(
        [sys.executable, "-m", "bigboard", *command], env=os.environ | {"TERM": "xterm"}, **streams
    )
    screen = b""

    def wait_for(text):
        nonlocal screen
        while text not in screen:
            assert select.select([keyboard], [], [], 30)[0], screen.decode()
            screen += os.read(keyboard, 4096)
        before, _, screen = screen.partition(text)
        return before.decode()

    try:
        wait_for(b"A for Ann, L for Bo")
        wait_for(b"A. ")
        os.write(keyboard, key)
        assert name in wait_for(b"Your answer?").splitlines()[-1]
    finally:
        game.kill()
        game.wait()
        os.close(keyboard)
        os.close(terminal)

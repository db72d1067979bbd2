import asyncio
import os
import socket

import psutil
import pytest

from bigboard.studio import pigeonholes
from bigboard.studio.pigeonholes import LONGEST_LETTER, Pigeonholes

MORE_THAN_FIT = 1500


def among(workers, scene):
    """No file is left open, whatever was still in the post."""

    async def play():
        before, each = psutil.Process().num_fds(), Pigeonholes.for_each_of(workers)
        async with asyncio.timeout(20):
            await scene(*each)
        for one in each:
            one.close()
        assert psutil.Process().num_fds() <= before

    asyncio.run(play())


def inbox_of(worker):
    inbox = asyncio.Queue()
    worker.listen(lambda letter, enclosed: inbox.put_nowait((letter, enclosed)))
    return inbox


def test_a_letter_to_the_others_reaches_each_of_them_and_not_its_writer():
    async def scene(*workers):
        inboxes = [inbox_of(worker) for worker in workers]
        workers[1].post_to_the_others(b"first")
        workers[0].post(1, b"second")
        assert [(await inbox.get())[0] for inbox in inboxes] == [b"first", b"second", b"first"]

    among(3, scene)


@pytest.mark.parametrize("backlog", [0, MORE_THAN_FIT])
def test_letters_keep_their_order_and_a_socket_outlives_its_senders_hold(backlog):
    async def scene(ours, theirs):
        phone, podium = socket.socketpair()
        assert all(ours.post(1, b"%d" % number) for number in range(backlog))
        with podium:
            assert ours.post(1, b"x" * LONGEST_LETTER, [podium.fileno()])
        inbox = inbox_of(theirs)
        assert [int((await inbox.get())[0]) for _ in range(backlog)] == list(range(backlog))
        letter, (enclosed,) = await inbox.get()
        with phone:
            os.write(enclosed, b"Hello")
            os.close(enclosed)
            assert (len(letter), phone.recv(9), phone.recv(9)) == (LONGEST_LETTER, b"Hello", b"")

    among(2, scene)


def test_what_cannot_be_delivered_is_refused(monkeypatch):
    monkeypatch.setattr(pigeonholes, "MOST_HELD", 5)

    async def scene(ours, stuck, gone):
        assert not ours.post(1, b"x" * (LONGEST_LETTER + 1))
        assert not all(ours.post(stuck.own, b"Hello?") for _ in range(MORE_THAN_FIT))
        gone.close()
        assert not any(ours.post(gone.own, b"Hello?") for _ in range(2))

    among(3, scene)


def test_a_socket_that_was_held_for_a_worker_is_closed_if_that_worker_goes():
    async def scene(ours, theirs):
        phone, podium = socket.socketpair()
        phone.setblocking(False)
        with podium:
            assert all(ours.post(1, b"Hello?") for _ in range(MORE_THAN_FIT))
            assert ours.post(1, b"Hello?", [podium.fileno()])
        theirs.close()
        with phone:
            assert await asyncio.get_running_loop().sock_recv(phone, 9) == b""

    among(2, scene)


def test_each_room_is_one_workers_even_when_another_has_gone():
    async def scene(first, second, third):
        def keepers(*workers):
            return {sum(worker.is_ours(f"BCD{letter}") for worker in workers) for letter in "BCDFGHJKLMNP"}

        assert (keepers(first, second, third), keepers(first, third)) == ({1}, {0, 1})
        first.covering_for.add(second.own)
        assert keepers(first, third) == {1}

    among(3, scene)

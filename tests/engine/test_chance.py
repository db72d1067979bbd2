import hmac
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from bigboard.engine.chance import CheckableChance, below


def by_the_book(seed, mix, label, items):
    """The recipe of docs/reference/fair-draws.md, written again from that page."""
    key = hmac.new(seed, "\n".join(mix).encode(), "sha256").digest()
    stream = b"".join(hmac.new(key, f"{label}:{block}".encode(), "sha256").digest() for block in range(20))
    words = (int.from_bytes(stream[at : at + 4], "big") for at in range(0, len(stream), 4))
    for i in reversed(range(1, len(items))):
        j = next(word for word in words if word < 2**32 // (i + 1) * (i + 1)) % (i + 1)
        items[i], items[j] = items[j], items[i]
    return items


@given(
    st.binary(min_size=32, max_size=32), st.lists(st.text("0123abc")), st.text("abc-1"), st.integers(0, 60)
)
def test_a_shuffle_follows_the_documented_recipe(seed, mix, label, size):
    assert CheckableChance(seed, mix).shuffle(label, range(size)) == by_the_book(
        seed, mix, label, [*range(size)]
    )


def test_the_seed_each_device_and_the_label_all_matter():
    ways = [
        (b"a", ["1", "2"], "x"),
        (b"b", ["1", "2"], "x"),
        (b"a", ["1", "3"], "x"),
        (b"a", ["1", "2"], "y"),
    ]
    assert (
        len({tuple(CheckableChance(seed, mix).shuffle(label, range(20))) for seed, mix, label in ways}) == 4
    )


def test_every_order_is_equally_likely():
    chance = CheckableChance(b"seed")
    orders = Counter(tuple(chance.shuffle(str(n), "abcd")) for n in range(24_000))
    assert len(orders) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 50  # chi-squared, p = 0.001


def test_words_that_would_bias_a_draw_are_skipped():
    assert below(3, iter([2**32 - 1, 5])) == 2
    assert below(3, iter([2**32 - 3, 5])) == 1

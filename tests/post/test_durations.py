from bigboard.post.durations import in_words, seconds_in


def test_times_are_read_and_written_as_people_say_them():
    assert [in_words(seconds_in(text)) for text in ("24", "2 days", "90m", "1.5d", "1h", "2w")] == [
        "24 hours",
        "2 days",
        "90 minutes",
        "36 hours",
        "1 hour",
        "2 weeks",
    ]

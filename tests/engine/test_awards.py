from bigboard.engine.awards import Award, for_answers, hand_out


def test_each_gets_what_they_did_best_and_a_title_is_never_shared():
    dares = Award({1: 4, 2: 1, 3: 4, 4: 0}, "Bravest: {}".format, "Dared {}".format)
    assert hand_out([dares, for_answers({1: 2, 2: 9, 3: 1, 4: 0})]) == {
        1: "Dared 4",
        2: "Cleverest: 9 right answers",
        3: "Dared 4",
    }

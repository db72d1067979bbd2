import json
import re
import socket

import pytest

GAMES = ["crazy-eights", "lucky-dice", "quick-pick", "semi-final", "millionaire-bonus"]


def test_shows_lists_ids(bigboard):
    listed = {show["id"]: show for show in json.loads(bigboard("shows", "--json").out)["shows"]}
    assert (listed["instant-millionaire"]["games"], listed["instant-millionaire"]["editions"]) == (GAMES, [])
    assert sum(len(show["games"]) for show in listed.values()) == 30
    assert "Crazy Eights" in bigboard("shows").out


def test_a_seed_plays_the_same_show_again(bigboard):
    def played(seed):
        return json.loads(
            bigboard("play", "instant-millionaire", "--bots-only", "--json", "--seed", seed).out
        )

    assert played(1) == played(1) != played(2)
    assert (played(1)["games"], len(played(1)["winnings"])) == (GAMES, 13)


def test_a_person_plays_at_the_keyboard_and_json_stays_alone_on_standard_output(bigboard):
    ran = bigboard(
        "play", "millionaire-bonus", "--player", "[red]Al", "--seed", 1, "--json", typed="ten\n1\nstop\n"
    )
    assert json.loads(ran.out)["winnings"] in ({"[red]Al": 1000}, {"[red]Al": 2000})
    assert "not one of the options" in ran.err
    assert "[red]Al: Pick a letter" in ran.err


def test_several_share_one_keyboard(bigboard):
    players = ["--player", "Ann", "--player", "Bo"]
    ran = bigboard("play", "quick-pick", *players, "--set", "gallery_size=8", typed="2\n\n\n\n")
    assert ran.status == 0
    assert all(f"{name}: Take a cylinder" in ran.out for name in ("Ann", "Bo"))


def test_simulate_reports_the_contracts_keys(bigboard):
    figures = json.loads(bigboard("simulate", "semi-final", "--games", 50, "--seed", 1, "--json").out)
    assert set(figures) >= {"games", "decisions", "seconds", "win", "mean_prize", "mean_prize_se"}
    assert (figures["games"], len(figures["win"]), figures["mean_prize"]) == (50, 3, 1000)
    assert "Seat 3 wins" in bigboard("simulate", "semi-final", "--games", 50).out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_house_rules_come_from_a_file_however_it_was_saved_and_set_wins(bigboard, tmp_path, encoding):
    file = tmp_path / "rules.toml"
    file.write_bytes("# Zoë’s rules\r\nquick_pick_money = 7\r\ngallery_size = 20\r\n".encode(encoding))
    ran = bigboard("play", "quick-pick", "--bots-only", "--json", "--rules", file, "--set", "gallery_size=8")
    assert list(json.loads(ran.out)["winnings"].values()) == [7, 7]


def test_verify_accepts_a_log_and_rejects_it_altered(bigboard, tmp_path):
    file = tmp_path / "log.json"
    bigboard("play", "crazy-eights", "--bots-only", "--log", file)
    assert bigboard("verify", file).status == 0
    log = json.loads(file.read_text(encoding="utf-8"))
    [event for event in log["events"] if "reveal" in event][-1]["reveal"]["shown"] = "K♠"
    file.write_text(json.dumps(log), encoding="utf-16")
    ran = bigboard("verify", file)
    assert (ran.status, "shows 'K♠'" in ran.out) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("play crazy8s", "Did you mean 'crazy-eights'"),
        ("play semi-final", "--bots-only"),
        ("play semi-final --bots-only --set strikes", "NAME=VALUE"),
        ("play semi-final --bots-only --set strikes=many", "should be a whole number"),
        ("play millionaire-bonus --player A --player B", "at most 1"),
        ("play semi-final --player A --player a", "already called"),
        ("play semi-final --bots-only --log /no/such/folder/log", "another path"),
        ("simulate semi-final --bots genius", "Choose from"),
        ("simulate semi-final --rules missing.toml", "Check the path"),
        ("simulate semi-final --rules LICENSE", "is not TOML"),
        ("verify LICENSE", "is not JSON"),
        ("verify package.json", "not an episode's log"),
        ("serve --host 127.0.0.1 --port 0 --database nonsense", "sqlite:///"),
        ("--public-url example.org", "https://"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_fix(bigboard, arguments, fix):
    ran = bigboard(*arguments.split())
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert fix in ran.err


def test_a_port_in_use_names_another(bigboard):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = bigboard("serve", "--host", "127.0.0.1", "--port", port)
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert f"--port {port + 1}" in ran.err


def test_an_unwritable_data_folder_names_the_fix(bigboard, data_folder):
    data_folder.write_text("a file is in the way")
    ran = bigboard("serve", "--host", "127.0.0.1")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert "Set BIGBOARD_DATA" in ran.err


@pytest.mark.parametrize(
    ("expected", "typed", "verdict"),
    [("Paris", "paris!", "right"), ("-40", "40", "wrong"), ("Abraham Lincoln", "lincoln", "close")],
)
def test_pack_judge_prints_a_verdict(bigboard, expected, typed, verdict):
    assert bigboard("pack", "judge", expected, typed).out == f"{verdict}\n"


def test_pack_list_counts_each_kind_and_says_what_it_left_out(bigboard, data_folder):
    (data_folder / "packs").mkdir(parents=True)
    (data_folder / "packs/good.toml").write_text('[[typed]]\ntext = "Who?"\nanswer = "Me"')
    (data_folder / "packs/bad.toml").write_text('[[typed]]\ntext = "Who?"')
    packs = {
        pack["name"]: pack["counts"] for pack in json.loads(bigboard("pack", "list", "--json").out)["packs"]
    }
    assert (packs["good"], "bad" in packs) == ({"typed": 1}, False)
    assert "it has no answer. Add one." in bigboard("pack", "list").err


def test_someone_at_the_keyboard_can_freeze_out_of_turn(bigboard):
    ran = bigboard("play", "top-card", "--player", "Ann", "--player", "Bo", "--seed", 1, typed="1\n")
    assert re.search(r"1  (Ann|Bo): Freeze at 0", ran.out)
    assert "Frozen" in ran.out


def test_a_card_is_predicted_with_keys_that_a_keyboard_has(bigboard):
    assert "Predicts Q♥" in bigboard("play", "deluxe-board", typed="q\n2\n10\n").out

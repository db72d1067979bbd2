"""A teacher's pack, and people who answer it through the routes."""

from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import Pack
from bigboard.studio.files.data_folder import user_packs
from tests.kit.server import KEY, bearer, first_reply

PACK = "Sums"
ALL_IN_ORDER = {"every_question": True, "in_pack_order": True}


def sum_number(n):
    """The kinds take turns."""
    text, answer = f"What is {n} + {n}?", str(2 * n)
    return [
        Question("true-false", f"{n} + {n} is {answer}.", "True", ("False",)),
        Question("multiple-choice", text, answer, (str(2 * n + 1), str(2 * n + 2)), explanation="Double it."),
        Question("typed", text, answer),
    ][n % 3]


def a_pack(count, name=PACK):
    return Pack(name, "Ms Sum").holding([(one.kind, one) for one in map(sum_number, range(1, count + 1))])


def store_a_pack(count):
    return user_packs().add(a_pack(count)).questions


def answer_to(view, questions, right):
    """The question on the stage, a reply and its words. With no question there, the first legal reply."""
    card, prompt = view["scene"]["elements"].get("question"), view["prompt"]
    if not card or not prompt["text"].startswith("Your answer"):
        return None, first_reply(prompt), ""
    question = next(one for one in questions if card["text"].endswith(one.text))
    if not card["choices"]:
        return question, *[question.answer if right(question) else "=1+1"] * 2
    option = next(one for one in prompt["options"] if (one["label"] == question.answer) == right(question))
    return question, option["id"], option["label"]


def play_through(api, code, tokens, questions, knows=lambda token, question: True):
    """Return what each token gave for each question."""
    given = {}
    while api.view(code, tokens[0])["status"] != "finished":
        for token in tokens:
            if (view := api.view(code, token))["prompt"]:
                question, reply, words = answer_to(
                    view, questions, lambda one, token=token: knows(token, one)
                )
                api.move(code, token, view["prompt"], reply).raise_for_status()
                if question:
                    assert (token, question.text) not in given, "it was asked twice"
                    given[token, question.text] = words
    return given


def make_a_challenge(api, **booking):
    made = api.http.post("/api/challenges", json={"pace": "instant", **booking}, headers=bearer(KEY))
    return made.raise_for_status().json()["code"]


def enter(api, challenge, name, **more):
    entry = api.http.post(f"/api/challenges/{challenge}/entries", json={"name": name, **more})
    return tuple(entry.raise_for_status().json()[key] for key in ("code", "token"))


def standings(api, challenge, token=None):
    return api.http.get(f"/api/challenges/{challenge}", headers=bearer(token)).raise_for_status().json()

"""Famous Faces (GN-23)."""

from bigboard.kit import (
    NO_IDEA,
    Answer,
    Box,
    Boxes,
    Element,
    MoneyLine,
    Piece,
    PortraitWanted,
    Question,
    RoomQuiz,
    Row,
    Script,
    Seat,
    dollars,
    listed,
)
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import faces as lines
from bigboard.shows.game_night.round import Round, RoundSpec
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

PIECES = 9
LOOKS = (2, 4, 6, 8)
"""How many pieces are showing each time that people may guess."""
FACE = Reason("Famous Faces", "a face", "faces")


class Faces(Round):
    def reset_board(self) -> None:
        self.picture_label = ""
        self.showing: list[int] = []
        self.guessed_for: dict[Seat, int] = {}
        """What each person's guess will pay if it is right."""

    def prize(self, showing: int) -> int:
        return (PIECES - showing + 1) * self.rules.faces_piece * self.rate

    def elements(self) -> dict[str, Element]:
        boxes = (
            Box(n + 1, str(n + 1), Piece(self.picture_label, n), dark=True)
            if n in self.showing
            else Box(n + 1, str(n + 1))
            for n in range(PIECES)
        )
        board: dict[str, Element] = {"board": Boxes(tuple(boxes), "picture", None)}
        if len(self.showing) == PIECES:
            return board
        return {"stakes": MoneyLine("A guess now", self.prize(len(self.showing)))} | board

    def note(self, seat: Seat) -> str:
        return f"For {dollars(self.guessed_for[seat])}" if seat in self.guessed_for else ""


def play(table: Table, game: Faces) -> Script[None]:
    for _ in range(table.rules.faces_pictures):
        game.reset_board()
        game.picture_label, face = table.fetch(PortraitWanted())
        question = Question(
            "typed", "Whose face is it?", face.answer, accept=face.accept, category="Famous face"
        )
        order, guesses = table.shuffle("pieces", range(PIECES)), dict[Seat, Answer]()
        for showing in LOOKS:
            game.showing += map(order.open, range(len(game.showing), showing))
            quiz = RoomQuiz(table, question, typed=True, ease=showing / 20)
            yield from _look(table, game, quiz, guesses)

        game.showing = list(range(PIECES))
        table.announce(lines.WHOLE_FACE)
        right = yield from everyone.mark_answers(table, game, quiz, guesses)
        for seat in right:
            everyone.pay(table, game, [seat], game.guessed_for[seat], FACE)
        everyone.tell_who_knew(table, game, quiz, right)


def _look(table: Table, game: Faces, quiz: RoomQuiz, guesses: dict[Seat, Answer]) -> Script[None]:
    """Let everyone guess, or change their guess. Nobody is told who is right until the end."""
    prize = game.prize(len(game.showing))
    game.take_sides({"Guess in": list(guesses)}, "Still looking")
    quiz.read_out(lines.QUESTION, to_buzzers=False, prize=prize)
    otherwise = "pass to keep a guess" if guesses else "pass"
    replied = yield from quiz.collect(game.seats, f"Name it for {dollars(prize)}, or {otherwise}")
    everyone.note_silence(game, game.seats, replied)
    new = {
        seat: guess
        for seat, guess in replied.items()
        if guess != NO_IDEA and str(guess).casefold() != str(guesses.get(seat, "")).casefold()
    }
    guesses |= new
    game.guessed_for |= dict.fromkeys(new, prize)
    game.take_sides({"Guess in": list(guesses)}, "Still looking")
    table.announce(lines.GUESSES_IN if new else lines.NO_GUESSES, names=listed(list(new), 3), prize=prize)


ROUND = RoundSpec(
    id="night-faces",
    title="Famous Faces",
    theme="high-rollers",
    has_questions=True,
    seconds=lambda rules: 28 + 41 * rules.faces_pictures,
    how_to_play=lambda _: (
        "Name the face as it is uncovered. The sooner you guess, the more it pays.",
        "You can change your guess, but then it pays the later price.",
        "Nobody learns who is right until the end. A right answer adds a bonus.",
    ),
    example=lambda game: (
        Row("Two pieces", (), game.prize(LOOKS[0]), "You guess Mozart"),
        Row("Four pieces", (), game.prize(LOOKS[1]), "You change to Bach"),
        Row("It's Bach!", (), game.prize(LOOKS[1]) + game.rules.right_answer * game.rate, "with the bonus"),
    ),
    state=Faces,
    play=play,
)

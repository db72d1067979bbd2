"""What the console calls a move, so that the host knows what Undo would take back."""

from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import NO_IDEA, Choice
from bigboard.engine.seats import as_plain_text
from bigboard.studio.model.log import Moved


def label_of(move: Moved, prompt: Prompt) -> str:
    form = prompt.form_for(move.seat)
    if prompt.is_private:
        return "a private reply"
    if move.spoken is not None:
        return f"an answer aloud, judged {'right' if move.spoken else 'wrong'}"
    if isinstance(form, Choice):
        return form.wording(prompt.check(move.seat, move.reply)).label
    return "a pass" if move.reply == NO_IDEA else f"“{as_plain_text(str(move.reply))[:40]}”"

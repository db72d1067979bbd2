"""The type of a request's field that takes any JSON object, such as house rules."""

from typing import Annotated, Any

from pydantic import AfterValidator

from bigboard.questions.file_reading import within_reason

FreeForm = Annotated[dict[str, Any], AfterValidator(within_reason)]

"""What must hold for any show, as tests for pytest. docs/guides/writing-a-show.md says how to run them."""

import pytest

pytest.register_assert_rewrite("bigboard.conformance.suite")

from bigboard.conformance.suite import Conformance  # noqa: E402 (so that its failures show their values)

__all__ = ["Conformance"]

"""Damaged text, for the tests that a reader gives a value or our own error."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st

from twelve_chips.records.validation import InputError

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def damaged(text):
    """The text with a short run of it replaced."""
    patches = st.one_of(st.text(max_size=4), st.text('0123456789 /:,"[]{}-.\n', max_size=4))
    return st.builds(
        lambda start, length, patch: text[:start] + patch + text[start + length :],
        st.integers(0, len(text)),
        st.integers(0, 6),
        patches,
    )


def value_or_refusal(read, text):
    with suppress(InputError):
        assert read(text) is not None

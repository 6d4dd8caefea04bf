"""The claim of the last step."""

from twelve_chips import Rules
from twelve_chips.features.workshop.steps import STEPS
from twelve_chips.lab.contest import Contest


def test_the_last_step_beats_medium_in_the_arena(tmp_path):
    (tmp_path / "mine.py").write_text(STEPS[-1])
    contest = Contest(str(tmp_path / "mine.py"), "medium", Rules(2), seed=9001)
    row = contest.summary([contest.sample(deal) for deal in range(120)])
    assert row["share"] - row["margin"] > 0.5

from fake_page import FakePage


def test_a_round_without_mistakes_is_praised_only_if_some_choice_mattered():
    page = FakePage("players=2&bots=easy&seed=1").play_until("round-over").open("review")
    found = page.top.findings()

    def shown(good, mattered):
        accuracy = type(found.accuracy)(good, mattered)
        page.top.findings = lambda: found._replace(accuracy=accuracy, costliest=[])
        page.session.context.changed()
        return ["Well played" in page.refresh().html, "No choice here made" in page.html]

    assert shown(2, 2) == [True, False]
    assert shown(0, 0) == [False, True]

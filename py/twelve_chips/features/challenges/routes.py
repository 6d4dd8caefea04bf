from twelve_chips.features.challenges.result import ChallengeResult
from twelve_chips.features.challenges.store import challenge_from, challenge_of, taken_up
from twelve_chips.i18n import phrase
from twelve_chips.records.challenge import TOP_SCORE, read_challenge, score_in, write_challenge
from twelve_chips.records.validation import InputError
from twelve_chips.screens.confirm.screen import ask_first
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectShareLines, MatchEnded, StartChallenge


def _start(asked: StartChallenge, navigator: Navigator) -> None:
    context, (given, notice) = navigator.context, asked
    try:
        challenge = read_challenge(given) if isinstance(given, str) else given
    except InputError as error:
        context.notify("bad-link", error.phrase)
        return
    if challenge.to_beat:
        notice = phrase("challenge.begun", score=challenge.to_beat.points, top=TOP_SCORE)

    def begin() -> None:
        save = taken_up(challenge, context.store, context.platform.now())
        navigator.slots.begin(save).announce_deal()
        if notice:
            context.notify("begun-challenge", notice)

    # With no screen open, it was the address that asked, and a reload goes by it.
    ask_first(navigator, begin, keeps_address=not navigator.screens)


def handle(message: object, navigator: Navigator) -> None:
    context = navigator.context
    match message:
        case StartChallenge():
            _start(message, navigator)
        case MatchEnded(save=save) if not save.match.setup.daily:
            if challenge := challenge_of(save, context.store):
                message.panels.append(ChallengeResult(score_in(save.match), challenge.to_beat))
        case CollectShareLines(save=save) if not save.match.setup.daily:
            if (site := context.platform.site_url) and (challenge := challenge_from(save)):
                score = score_in(save.match).points
                line = context.words("challenge.line", score=score, top=TOP_SCORE)
                message.lines["challenge"] = f"{line} {site}?beat={write_challenge(challenge)}"

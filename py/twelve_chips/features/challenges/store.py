"""Matches begun from a friend's link, and the result that each is to beat."""

from twelve_chips.match.new_match import new_match
from twelve_chips.records.challenge import Challenge, read_challenge, score_in, write_challenge
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.validation import (
    InputError,
    compact_json,
    versioned_json,
)
from twelve_chips.storage.save_format import Save
from twelve_chips.storage.store import Store

_KEY, _VERSION, _MOST_KEPT = "challenges", 1, 50


def _read(text: str) -> list[Challenge]:
    codes = versioned_json(text, _VERSION).get("codes")
    if not isinstance(codes, list):
        raise InputError("damaged")
    return [read_challenge(str(code)) for code in codes]


def challenge_from(save: Save) -> Challenge | None:
    """Only a lone person's finished match, played from its start, can be set to a friend."""
    match = save.match
    if match.rules.quick:
        return None  # The score is out of three tokens.
    if save.is_practice or not match.winners or len(match.setup.people) != 1:
        return None
    return Challenge(Lineup.of(match.setup), match.seed, save.bot_seed, score_in(match))


def taken_up(challenge: Challenge, store: Store, now: str) -> Save:
    kept = [*(store.load(_KEY, _read) or []), challenge][-_MOST_KEPT:]
    store.write(_KEY, compact_json({"version": _VERSION, "codes": [*map(write_challenge, kept)]}))
    return new_match(challenge.lineup, now, challenge.seed)._replace(bot_seed=challenge.bot_seed)


def challenge_of(save: Save, store: Store) -> Challenge | None:
    """The one that this match was begun from, unless its bots have been changed since."""
    match = save.match
    ours = [seat.player for seat in match.setup.seats], match.rules, match.seed, save.bot_seed
    for each in reversed(store.load(_KEY, _read) or []):
        players = [seat.player for seat in each.lineup.seats]
        if (players, each.lineup.rules, each.seed, each.bot_seed) == ours:
            return each
    return None

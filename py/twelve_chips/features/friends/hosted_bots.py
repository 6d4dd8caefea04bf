"""The bots that the host's device plays, whatever its screen shows."""

from twelve_chips.bots import make_bot
from twelve_chips.bots.levels import LEVELS_WITH_DATA
from twelve_chips.engine.rules import Rules
from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks
from twelve_chips.work import finish


class HostedBots:
    def __init__(self, context: Context, room: Room, rules: Rules) -> None:
        self.data = BotData(context, rules)
        self._room = room
        self._tasks = Tasks(context)
        self._asked: object = None

    def update(self) -> None:
        room, turn = self._room, self._room.turn
        if turn == self._asked:
            return
        self._asked = turn
        self._tasks.cancel()
        if not turn or not turn.bot:
            return
        bot = make_bot(turn.bot, room.secrets.bot_seed(turn.view.seat, turn.deal))

        def move(chip: int) -> None:
            room.move(turn, chip)

        def think() -> None:
            # A hidden page needs no slices, and may get a timer only once a minute.
            if room.pool.is_hidden:
                move(finish(bot.think(turn.view)))
            else:
                self._tasks.run(bot.think(turn.view), move)

        if turn.bot in LEVELS_WITH_DATA:
            self.data.when_ready(self._tasks.unless_cancelled(think))
        else:
            think()

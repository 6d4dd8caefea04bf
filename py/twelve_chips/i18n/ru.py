"""Russian. A plural is written `1|2–4|5 and more`. Verbs avoid gender."""

NAME = "Русский"


def plural_form(count: int) -> int:
    if 11 <= count % 100 <= 14:
        return 2
    return 0 if count % 10 == 1 else 1 if 2 <= count % 10 <= 4 else 2


WORDS = {
    # Grammar and names
    "title": "12 фишек",
    "page-title": "12 фишек: наберите 21",
    "tagline": "Берите нужные взятки. Наберите\u00a021\u00a0—\u00a0и\u00a0не\u00a0больше.",
    "credit": (
        "Неофициальная версия игры «12 фишек» (12 Chip Trick). Автор игры — Root, издатель — "
        "Mandoo Games."
    ),
    "and": "{most} и {last}",
    "clauses": "{first}, {second}",
    "decimal-mark": ",",
    "you": "Вы",
    "player": "Игрок {number}",
    "players": "{n} игрок|{n} игрока|{n} игроков",
    "tokens": "{n} жетон|{n} жетона|{n} жетонов",
    "round": "Раунд {number}",
    # The bots
    "level.person": "Человек",
    "level.random": "Наугад",
    "level.easy": "Новичок",
    "level.medium": "Любитель",
    "level.hard": "Знаток",
    "level.master": "Мастер",
    "about.random": "ходит как попало.",
    "about.easy": "только учится и любит большие фишки.",
    "about.medium": "угадывает ваши фишки и считает ходы.",
    "about.hard": "играет с лёту: выручает опыт.",
    "about.master": "читает ваши ходы и следит за счётом.",
    "bot.random.0": "Кубик",
    "bot.random.1": "Авось",
    "bot.random.2": "Небось",
    "bot.random.3": "Кувырок",
    "bot.easy.0": "Цыпа",
    "bot.easy.1": "Пушок",
    "bot.easy.2": "Пискля",
    "bot.easy.3": "Желток",
    "bot.medium.0": "Барсик",
    "bot.medium.1": "Мурка",
    "bot.medium.2": "Дымок",
    "bot.medium.3": "Васька",
    "bot.hard.0": "Лиса",
    "bot.hard.1": "Рыжик",
    "bot.hard.2": "Хитрюга",
    "bot.hard.3": "Огонёк",
    "bot.master.0": "Сова",
    "bot.master.1": "Филин",
    "bot.master.2": "Сыч",
    "bot.master.3": "Неясыть",
    # Set-up and the menu
    "play": "Играть",
    "new-match": "Новая партия",
    "resume": "Продолжить: раунд {number}",
    "back": "Назад",
    "close": "Закрыть",
    "cancel": "Отмена",
    "retry": "Загрузить снова",
    "menu": "Меню",
    "lineup": "Состав",
    "lineup.players": "Игроков",
    "lineup.scoring": "Больше 21",
    "lineup.seat": "Место {number}",
    "lineup.name": "Имя",
    "lineup.name-of": "Имя игрока {number}",
    "lineup.best-with-three": "Втроём играть интереснее.",
    "lineup.add-bot": "Добавить бота",
    "scoring.bust": "Перебор",
    "scoring.halve": "Пополам",
    "scoring.bust.full": "Игра с перебором",
    "scoring.halve.full": "Игра «пополам»",
    "scoring.bust.about": "Больше 21 — перебор: игрок лопнул. Побеждает тот, кто ближе всех к 21.",
    "scoring.halve.about": "Сумма больше 21 делится пополам. Побеждает лучший счёт.",
    "confirm.title": "Партия не доиграна",
    "confirm.text": "{names}, раунд {number}. Если её отложить, она будет ждать в «Истории».",
    "confirm.keep": "Отложить и начать",
    "confirm.delete": "Удалить и начать",
    "setting.speed": "Скорость",
    "speed.normal": "Обычная",
    "speed.fast": "Быстрая",
    "speed.instant": "Мгновенная",
    "speed.slow": "Медленная",
    "setting.theme": "Тема",
    "theme.auto": "Авто",
    "theme.light": "Светлая",
    "theme.dark": "Тёмная",
    "setting.sound": "Звук",
    "setting.memory": "Счётчик фишек",
    "setting.keys": "Быстрые клавиши",
    "switch.off": "Выкл.",
    "switch.on": "Вкл.",
    "keys.about": (
        "Клавиши: верхний ряд от 1 до = выбирает фишки от 1 до 12; H — подсказка, U — вернуть "
        "ход, L — ходы раунда, R — правила, M — звук."
    ),
    "sound.mute": "Выключить звук",
    "sound.unmute": "Включить звук",
    "one-file": "Игра одним файлом",
    "offline-ready": "Работает без сети",
    "update.ready": "Готова новая версия.",
    "update.apply": "Обновить игру",
    # The table
    "table": "Стол",
    "centre": "Центр стола",
    "hand": "Рука",
    "bank": "Банк: {total}",
    "leader": "Стартовый игрок",
    "seat.turn": "Ходит {who}",
    "seat.turn.you": "Ваш ход",
    "sum": "Сумма {total}, {gap}",
    "sum.under": "до 21 ещё {gap}",
    "sum.exact": "в точку",
    "sum.full": "и ещё одна фишка",
    "sum.over": "больше на {gap}",
    "sum.halved": "это {score}",
    "chip.red": "красная {chip}",
    "chip.blue": "синяя {chip}",
    "chip.hidden-red": "красная фишка, закрыта",
    "chip.hidden-blue": "синяя фишка, закрыта",
    "chip.remembered": "{chip}, по счётчику",
    "chip.play": "Выложить: {chip}",
    "chip.take": "Взять: {chip}",
    "chip.barred": "{chip}, брать нельзя: сначала красные",
    "chip.odds": ", шанс около {percent}%",
    "chip.best": ", лучший ход",
    "chip.sure-win": ", верная победа",
    "chip.sure-loss": ", победы нет",
    "memory.unseen": "Ещё не видели: {chips}",
    "memory.about": "Счётчик фишек показывает, что можно вычислить о чужих руках.",
    "prompt.lead": "Вы начинаете. Выложите любую фишку.",
    "prompt.play": "Ваш ход. Выложите любую фишку.",
    "prompt.bank": "Взятка ваша! Возьмите {what} в банк.",
    "prompt.take": "Возьмите {what} в руку.",
    "prompt.red-chip": "красную фишку",
    "prompt.any-chip": "фишку",
    "prompt.forced-play": "Вы можете выложить только {chip}.",
    "prompt.forced-take": "Вам остаётся только {chip}.",
    "prompt.forced-red": "Сначала красные: вам достаётся {chip}.",
    "prompt.wait-play": "Ходит {who}…",
    "prompt.wait-take": "{who} берёт фишку…",
    "prompt.handover": "Ходит {who}",
    "prompt.for-another-play": "Не передавайте устройство: {name} выкладывает единственную фишку.",
    "prompt.for-another-take": "Не передавайте устройство: {name} берёт {chip}, выбора нет.",
    "cover.look-away": "Передайте устройство. Остальным не подглядывать.",
    "cover.show": "Показать мои фишки",
    "cover.missed": "Пока вы ждали",
    "refusal.red-first": "{chip} — синяя. Пока в центре есть красная, брать нужно красную.",
    "did.deal": "Раунд {number}. Начинает {who}.",
    "did.deal.you": "Раунд {number}. Вы начинаете.",
    "did.play": "{who} выкладывает {chip}.",
    "did.play.you": "Вы выкладываете {chip}.",
    "did.take": "{who} берёт {chip} в руку.",
    "did.take.you": "Вы берёте {chip} в руку.",
    "did.bank": "{who} кладёт {chip} в банк.",
    "did.bank.you": "Вы кладёте {chip} в банк.",
    "did.win-trick": "{who} выигрывает взятку фишкой {chip}.",
    "did.win-trick.you": "Вы выигрываете взятку фишкой {chip}.",
    "did.take-back": "Ваш ход возвращён.",
    "did.won-last-trick": "Победитель прошлой взятки — {who}.",
    "did.won-last-trick.you": "Прошлая взятка — ваша.",
    "take-back": "Вернуть ход",
    "last-trick": "Ходы раунда",
    "trick.played": "выложена {chip}",
    "trick.took": "взята {chip}",
    "trick.none": "В этом раунде ещё никто не ходил.",
    "trick.about": (
        "В каждой строке — взятка: что игрок выложил и что взял. Фишка победителя идёт в банк."
    ),
    "trick.number": "Взятка",
    "trick.banked": "взятка выиграна, в банке {chip}",
    # Results
    "won.round": "{who} выигрывает раунд!",
    "won.round.you": "Вы выиграли раунд!",
    "won.match": "{who} выигрывает партию!",
    "won.match.you": "Вы выиграли партию!",
    "shared.round": "{names} делят победу в раунде!",
    "shared.round.you": "{names} делите победу в раунде!",
    "shared.match": "{names} делят победу в партии!",
    "shared.match.you": "{names} делите победу в партии!",
    "because.exact": "лучше не бывает",
    "because.closest": "это ближе всех к 21 без перебора",
    "because.all-bust": "лопнули все, и побеждает самая большая сумма",
    "because.score": "это лучший счёт, ведь суммы больше 21 делятся пополам",
    "because.halved": "это половина от {total} и лучший счёт",
    "because.tokens": "{who} собирает {count} жетона раньше всех.",
    "because.tokens.you": "Вы собрали {count} жетона раньше всех.",
    "because.tokens-together": "Ничья: по {count} жетона в одном и том же раунде.",
    "fate.bust": "перебор",
    "fate.halve": "пополам: {score}",
    "result.line": "{who}: {chips}, сумма {total}",
    "next-round": "Следующий раунд",
    "rematch": "Реванш",
    "new-table": "Другой стол",
    "assisted": "с подсказками",
    "assisted-match": "Были подсказки или возврат хода",
    # The hint
    "hint": "Подсказка",
    "hint.working": "Считаем ваши шансы…",
    "hint.no-data": "Данные тренера не загрузились. Нажмите «Подсказка» ещё раз.",
    "hint.assumes": "≈ — оценка, если дальше ходить по советам тренера.",
    "hint.proved": "Тренер проверил все продолжения.",
    # Reasons: a sentence for each of two moves, and in each a fact of what follows
    "why.both": "{first} {second}",
    "why.only": "Здесь только один ход: {chip}.",
    "why.all.win": "Здесь любой ход — верная победа.",
    "why.all.loss": "Этот раунд уже не выиграть никаким ходом.",
    "why.all.close": "Здесь все ходы примерно равны.",
    "why.two.win": "И {chip}, и {other} — верная победа.",
    "why.two.loss": "Ни {chip}, ни {other} уже не спасёт.",
    "why.two.close": "Фишки {chip} и {other} дают почти равные шансы.",
    "why.win": "{chip} — верная победа.",
    "why.win.always": "{chip} — верная победа: {fact}.",
    "why.win.if-kept": "{chip} — верная победа: если не ошибиться, {fact}.",
    "why.win.likely": "{chip} — верная победа: скорее всего, {fact}.",
    "why.win.likelier": "{chip} — верная победа: больше шансов, что {fact}.",
    "why.win.possible": "{chip} — верная победа: может быть, {fact}.",
    "why.loss": "С фишкой {chip} не выиграть.",
    "why.loss.always": "{chip} проигрывает: {fact}.",
    "why.loss.likely": "{chip} проигрывает: скорее всего, {fact}.",
    "why.loss.likelier": "{chip} проигрывает: больше риск, что {fact}.",
    "why.loss.possible": "{chip} проигрывает: может быть, {fact}.",
    "why.with.always": "С фишкой {chip} {fact}.",
    "why.with.likely": "С фишкой {chip}, скорее всего, {fact}.",
    "why.better": "С фишкой {chip} шансов больше.",
    "why.better.likelier": "С фишкой {chip} больше шансов, что {fact}.",
    "why.better.possible": "С фишкой {chip} ещё есть шанс, что {fact}.",
    "why.worse": "С фишкой {chip} шансов меньше.",
    "why.worse.likelier": "С фишкой {chip} больше риск, что {fact}.",
    "why.worse.possible": "С фишкой {chip} есть риск, что {fact}.",
    "why.fact.ends-on": "{who} закончит раунд с суммой {number} и победит",
    "why.fact.ends-on.you": "вы закончите раунд с суммой {number} и победите",
    "why.fact.ends": "{who} закончит раунд и победит",
    "why.fact.ends.you": "вы закончите раунд и победите",
    "why.fact.best": "{who} победит с суммой {number}",
    "why.fact.best.you": "вы победите с суммой {number}",
    "why.fact.under": "{who} наберёт не больше 21",
    "why.fact.under.you": "вы наберёте не больше 21",
    "why.fact.all-over.bust": "лопнут все, а больше всех наберёт {who}",
    "why.fact.all-over.bust.you": "лопнут все, а больше всех наберёте вы",
    "why.fact.all-over.halve": "у всех будет больше 21, а больше всех наберёт {who}",
    "why.fact.all-over.halve.you": "у всех будет больше 21, а больше всех наберёте вы",
    "why.fact.big-half": "{who} наберёт столько, что хватит и половины",
    "why.fact.big-half.you": "вы наберёте столько, что хватит и половины",
    "why.fact.over.bust": "{who} лопнет",
    "why.fact.over.bust.you": "вы лопнете",
    "why.fact.over.halve": "{who} наберёт больше 21 и получит лишь половину",
    "why.fact.over.halve.you": "вы наберёте больше 21 и получите лишь половину",
    "why.fact.must-bank.bust": "{who} поневоле возьмёт в банк {number} и лопнет",
    "why.fact.must-bank.bust.you": "вам придётся взять в банк {number}, и вы лопнете",
    "why.fact.must-bank.halve": "{who} поневоле возьмёт в банк {number} и наберёт больше 21",
    "why.fact.must-bank.halve.you": "вам придётся взять в банк {number}, и выйдет больше 21",
    "why.fact.stuck.bust": "{who} останется с фишкой {number} и лопнет",
    "why.fact.stuck.bust.you": "вы останетесь с фишкой {number} и лопнете",
    "why.fact.stuck.halve": "{who} останется с фишкой {number} и наберёт больше 21",
    "why.fact.stuck.halve.you": "вы останетесь с фишкой {number} и наберёте больше 21",
    "why.fact.low-on": "{who} наберёт {number}, а этого мало",
    "why.fact.low-on.you": "вы наберёте {number}, а этого мало",
    "why.fact.low": "{who} наберёт слишком мало",
    "why.fact.low.you": "вы наберёте слишком мало",
    "motive.finish": "Закончить раунд вовремя",
    "motive.best-sum": "Набрать лучшую сумму",
    "motive.stay-under": "Не набрать больше 21",
    "motive.force-red": "Подсунуть сопернику красную",
    "motive.dodge-red": "Увернуться от красной",
    "motive.big-chip": "Кому останется большая фишка",
    "motive.stop-rival": "Помешать сопернику",
    "motive.all-over": "Перебор у всех",
    "motive.big-half": "Набрать побольше",
    "motive.equal": "Разницы почти нет",
    "motive.generic": "Больше шансов",
    # Review
    "review": "Разбор",
    "review.move": "Ход",
    "review.seat": "Чьи решения",
    "review.graph": "Шанс на победу после каждого хода: {values}",
    "review.working": "Тренер смотрит ходы…",
    "review.no-data": "Данные тренера не загрузились.",
    "review.clean": "Серьёзных ошибок нет. Отличная игра!",
    "review.better": "Лучше была {best}",
    "review.good": "Хороший ход.",
    "review.try-again": "Переиграть",
    "review.assumes": (
        "Тренер учитывает только то, что игрок знал тогда. 100% и 0% доказаны; остальное — "
        "оценки, если дальше ходить по советам тренера."
    ),
    "review.so-far": "Партия ещё идёт",
    "review.accuracy": "Точность",
    "review.accuracy.about": (
        "Хороших ходов: {good} из {n} важного|Хороших ходов: {good} из {n} важных|Хороших "
        "ходов: {good} из {n} важных"
    ),
    "review.no-choices": "Здесь не было выбора, от которого что-то зависело.",
    "review.graph.about": "Шанс выиграть каждый раунд",
    "review.costliest": "Самые дорогие ошибки",
    "review.win-lost": "Упущена верная победа: выигрывала {best}",
    "review.costs": "{advice} ({best} против {chosen}).",
    "review.best": "Лучший ход!",
    "review.mistake": "ошибка",
    "review.moves": "Ход за ходом",
    "review.list": "Ходы раунда",
    "review.whole": "Вся партия",
    "review.position": "Позиция",
    "review.round-of": "Раунд {number} из {count}",
    "mode.retry": "Вторая попытка",
    "go-on.retry": "Назад к разбору",
    # The tutorial
    "tutorial": "Обучение",
    "tutorial.offer": "Научиться за 3 минуты",
    "tutorial.skip": "Пропустить обучение",
    "mode.lesson": "Обучение",
    "go-on.lesson": "Дальше",
    "lesson.place": "Урок {number} из {count}: {title}",
    "lesson.play": "выложите фишку",
    "lesson.play.play": (
        "Цель — набрать четырьмя фишками 21 или чуть меньше. Сейчас у вас 20. Нажмите на любую "
        "фишку."
    ),
    "lesson.play.done": "Отлично! Каждый положил в центр по одной фишке. Это называется «взятка».",
    "lesson.win": "кто выигрывает",
    "lesson.win.play": "Взятку выигрывает самое большое число. Сможете выиграть эту?",
    "lesson.win.wrong": "{chip} меньше, чем 10, и не выиграет. Найдите фишку побольше.",
    "lesson.win.done": (
        "Да, 12 больше всех! Теперь каждый заберёт по одной фишке, и первым — победитель."
    ),
    "lesson.red": "сначала красные",
    "lesson.red.take": (
        "Взятка ваша, вы берёте раньше всех. Если есть красная фишка, брать нужно её. Берите!"
    ),
    "lesson.red.done": (
        "Фишка победителя идёт в банк, под замок. Она считается в сумме, но ходить ею больше "
        "нельзя."
    ),
    "lesson.hand": "банк или рука",
    "lesson.hand.take": (
        "Взятка не ваша, поэтому фишка пойдёт в руку. У вас 19. С какой фишкой станет 21?"
    ),
    "lesson.hand.wrong": "19 и {chip} — это {total}. Почти! Но можно набрать ровно 21.",
    "lesson.hand.done": "21 — это и есть цель! Фишка в руке не заперта: ею можно ходить снова.",
    "lesson.end": "конец раунда",
    "lesson.end.play": "Выиграйте взятку последней фишкой — и раунд закончится. Выложите 12!",
    "lesson.end.take": "У вас в банке 16. Возьмите фишку, с которой будете ближе всего к 21.",
    "lesson.end.wrong": "16 и {chip} — это {total}. С другой красной фишкой выйдет ближе.",
    "lesson.end.done": (
        "Каждый складывает свои четыре фишки. Победитель получает жетон. Три жетона — победа в "
        "партии."
    ),
    "lesson.bust": "больше 21",
    "lesson.bust.take": (
        "Последняя взятка, у вас 18. Осторожно: больше 21 — это перебор, и вы лопнете, как шарик!"
    ),
    "lesson.bust.wrong": "18 и {chip} — это {total}. Больше 21: вы лопнете! Возьмите другую.",
    "lesson.bust.done": "Остальные лопнули, и ваши 20 побеждают.",
    "lesson.duck": "когда уступить",
    "lesson.duck.play": (
        "Взятка может всё испортить! У вас в банке уже 17. Нужна ли там ещё и красная 7?"
    ),
    "lesson.duck.wrong": (
        "{chip} выиграет, и придётся положить в банк красную 7. Выйдет 24 — перебор! Уступите."
    ),
    "lesson.duck.done": "Хитро! Вы нарочно отдали взятку. Теперь вы умеете играть!",
    # The deal of the day, history and sharing
    "daily": "Партия дня",
    "daily.line": "12 фишек {date} {rounds} {outcome}",
    "daily.won": "победа",
    "daily.lost": "поражение",
    "daily.streak": (
        "Серия партий дня: {n} день|Серия партий дня: {n} дня|Серия партий дня: {n} дней"
    ),
    "history": "История",
    "history.title": "История и статистика",
    "history.reading": "Читаем историю…",
    "history.past": "{n} сыгранная партия|{n} сыгранные партии|{n} сыгранных партий",
    "history.empty": "Доиграйте партию, и её можно будет разобрать здесь.",
    "history.unfinished": "Незаконченные",
    "history.newer": "Позже",
    "history.older": "Раньше",
    "history.export": "Экспорт",
    "history.import": "Импорт",
    "stats.group": "Против ботов",
    "stats.all": "Все партии",
    "stats.played": "Игр",
    "stats.won": "Побед",
    "stats.assisted": "Подсказки",
    "stats.about": "Партия учитывается по уровню самого сильного бота.",
    "share": "Поделиться",
    "position": "Поделиться позицией",
    "embed": "Вставить на сайт",
    "sheet.match": "Поделиться партией",
    "sheet.match.about": "Тот, кто это откроет, увидит запись партии с именами игроков.",
    "sheet.position": "А как сыграли бы вы?",
    "sheet.position.about": (
        "Читатель увидит то же, что этот игрок, и доиграет против ботов. Скрытые фишки раздаются "
        "заново, поэтому ссылка ничего не выдаёт."
    ),
    "sheet.daily": "Ваша партия дня",
    "sheet.daily.about": "В этой строке видны выигранные раунды, но не фишки.",
    "sheet.embed": "Вставить игру на сайт",
    "sheet.embed.about": "Вставьте один из фрагментов в пост, и там появится этот стол.",
    "sheet.no-embed": "Вставить игру на сайт",
    "sheet.no-embed.about": (
        "Эта копия — один файл без адреса в сети. Откройте игру на её сайте, чтобы получить код."
    ),
    "sheet.copy": "Копировать",
    "sheet.copied": "Скопировано",
    "sheet.copy-by-hand": "Выделите текст и скопируйте",
    "sheet.download": "Скачать",
    "field.link": "Ссылка",
    "field.code": "Код для окна «Открыть запись»",
    "field.record": "Запись",
    "field.result": "Результат",
    "field.element": "Для блога: загружается по нажатию",
    "field.iframe": "Для блога: обычный фрейм",
    "import": "Открыть запись",
    "import.label": "Вставьте запись или ссылку",
    "import.file": "Выбрать файл",
    "import.open": "Открыть",
    "import.limits": (
        "Запись — до 100 000 знаков, файл истории — до 20 МБ. История добавляется к вашей и "
        "ничего не стирает."
    ),
    "import.working": "Проверяем партии…",
    "import.unreadable": "Браузер не смог прочитать этот файл.",
    "import.merged": (
        "Добавлена {n} партия; уже было: {known}.|Добавлены {n} партии; уже было: "
        "{known}.|Добавлено {n} партий; уже было: {known}."
    ),
    "import.full": (
        "Хранилище заполнено или недоступно: {n} партия пропадёт с закрытием страницы. Сохраните "
        "файл.|Хранилище заполнено или недоступно: {n} партии пропадут с закрытием страницы. "
        "Сохраните файл.|Хранилище заполнено или недоступно: {n} партий пропадут с закрытием "
        "страницы. Сохраните файл."
    ),
    # Trouble
    "notice.cannot-save": (
        "Хранилище заполнено или недоступно. Играть можно, но партия не сохранится."
    ),
    "notice.kept-damaged": "Часть сохранённых данных повреждена. Они отложены и не стёрты.",
    "notice.kept-newer": "Часть данных сохранена более новой версией. Они отложены и не стёрты.",
    "notice.no-data": "Данные сильных ботов не загрузились.",
    "notice.no-data-daily": (
        "Данные сильных ботов не загрузились. С «Любителем» партия дня не засчитается."
    ),
    "notice.lower-level": "Играть с «Любителем»",
    "kept.download": "Скачать отложенные данные",
    "crash.title": "Что-то сломалось",
    "crash.text": "Обновите страницу, чтобы продолжить с последнего сохранённого хода.",
    "crash.details": "Подробности для отчёта об ошибке",
    "crash.reload": "Обновить",
    "address.bad": "В адресе указано {name}={value}. Допустимо: {allowed}.",
    "address.whole-number": "целое число не длиннее {digits} цифр",
    "address.too-many-bots": "не больше {players} ботов за этим столом",
    "refused.empty": "Открывать нечего: текст пуст.",
    "refused.not-a-record": (
        "Это не запись, не ссылка и не файл истории «12 фишек». Запись начинается со строки "
        "«Twelve Chips record 1»."
    ),
    "refused.file-too-big": "Размер больше допустимых {megabytes} МБ.",
    "refused.text-too-long": "Текст длиннее допустимых {limit} знаков.",
    "refused.too-many": "В файле больше допустимых {limit} партий.",
    "refused.damaged": "Данные повреждены.",
    "refused.json": "Строка {line}: файл оборван или повреждён.",
    "refused.in-match": "Партия {number} в файле: {cause} Ничего не добавлено.",
    "refused.newer": (
        "Это создано более новой версией игры (формат {version}). Обновите игру, чтобы открыть."
    ),
    "refused.newer-line": (
        "Строка {line}: запись создана более новой версией игры (формат {version}). Обновите "
        "игру, чтобы открыть."
    ),
    "refused.link-cut": "Ссылка оборвана. Скопируйте её целиком.",
    "refused.link-damaged": "Ссылка повреждена: часть знаков изменена или потеряна.",
    "refused.cut": "Запись оборвана на строке {line}: последней должна быть строка «End».",
    "refused.expected": "Строка {line}: ожидалось «{label}», а написано «{found}».",
    "refused.value": "Строка {line}: «{value}» здесь не подходит. Допустимо: {allowed}.",
    "refused.number": "Строка {line}: «{value}» — не число на фишке.",
    "refused.name": "Строка {line}: имя не может быть длиннее {limit} знаков.",
    "refused.tokens": "Строка {line}: у каждого игрока должно быть от 0 до 2 жетонов.",
    "refused.date": "Строка {line}: «{value}» — не дата вида 2026-12-25.",
    "refused.time": "«{value}» — не время вида 2026-12-25T18:30:00.",
    "refused.deal": (
        "Строка {line}: такой раздачи не бывает. Каждый получает две красные и две синие фишки из"
        " одного набора."
    ),
    "refused.round-open": "Строка {line}: новый раунд начат, а прошлый не закончен.",
    "refused.match-over": "Строка {line}: новый раунд начат после конца партии.",
    "refused.trick-size": (
        "Строка {line}: число ходов во взятке — {whole}: каждый выкладывает фишку, потом каждый "
        "берёт."
    ),
    "refused.illegal-play": "Строка {line}, ход {move}: у игрока {seat} нет фишки {chip}.",
    "refused.illegal-take": "Строка {line}, ход {move}: в центре нет фишки {chip}.",
    "refused.illegal-over": "Строка {line}, ход {move}: раунд уже закончен.",
    "refused.red-first": (
        "Строка {line}, ход {move}: {chip} — синяя, а сначала нужно брать красную."
    ),
    "refused.too-deep": "Скобки в файле вложены глубже допустимых {limit} уровней.",
    "refused.no-version": (
        "Это не файл «12 фишек», или он повреждён: в поле «version» нет целого числа."
    ),
    "refused.match-fields": "Нет поля «started» или «code».",
    "refused.match-unfinished": "Она не доиграна.",
    # The rules
    "rules": "Правила",
    "rules.goal": "Цель",
    "rules.goal.text": (
        "У вас всегда четыре фишки. К концу раунда их сумма должна быть как можно ближе к 21, но "
        "не больше."
    ),
    "rules.deal": "Фишки",
    "rules.deal.text": (
        "Красные фишки — от 4 до 9. Синие — самые маленькие и самые большие. Вчетвером добавляют "
        "ещё по одной 3, 4, 9 и 10.\nКаждый получает две красные и две синие. Соперники видят "
        "цвета ваших фишек, но не числа."
    ),
    "rules.play": "Взятка",
    "rules.play.text": (
        "Начиная со стартового игрока, все по часовой стрелке кладут в центр по одной любой "
        "фишке. Взятку выигрывает старшая, а из двух равных — выложенная раньше."
    ),
    "rules.take": "Фишки разбирают",
    "rules.take.text": (
        "Начиная с победителя, каждый берёт из центра одну фишку. Пока там есть красная, брать "
        "нужно красную.\nПобедитель кладёт свою открыто в банк: она считается, но ходить ею "
        "нельзя. Остальные берут фишки в руку. Следующую взятку начинает победитель."
    ),
    "rules.end": "Конец раунда",
    "rules.end.text": (
        "Раунд кончается после взятки, у победителя которой не осталось фишек в руке. Каждый "
        "складывает руку и банк.\nВ игре с перебором тот, у кого больше 21, лопнул, а из "
        "остальных побеждает наибольшая сумма. Если лопнули все, побеждает самая большая.\nВ игре "
        "«пополам» сумма больше 21 делится на два, и побеждает лучший счёт."
    ),
    "rules.match": "Победа в партии",
    "rules.match.text": (
        "Победитель раунда получает жетон победных очков, а при ничьей жетон получает каждый. "
        "Три жетона приносят победу в партии; её тоже можно разделить."
    ),
    "rules.house": "Наши домашние правила",
    "rules.house.text": (
        "Это наши решения, а не правила издателя. Вдвоём играют набором для троих, а четыре фишки"
        " откладывают не глядя. После первого раунда, где стартового игрока выбирает жребий, эта "
        "роль переходит по кругу. Половинки не округляются. Жетоны не кончаются."
    ),
    "sentences": "{first} {second}",
    "odds.proved": "{percent}%",
    "odds.estimate": "≈{percent}%",
    "has": "{who} набирает {figure}: {merit}.",
    "has.you": "У вас {figure}: {merit}.",
    "have": "{names} — поровну, по {figure}: {merit}.",
    "went-bust": "{who} лопается.",
    "went-bust.you": "Вы лопнули.",
    "show-me": "Показать",
    "step.back": "Назад",
    "step.on": "Дальше",
    "line.which": "Какой ход",
    "line.with": "Если {chip}",
    "line.played": "В игре: {chip}",
    "line.opening": "Смотрите, что может быть после {chip}.",
    "line.example": "Это одно из возможных продолжений.",
    "line.guess": (
        "Это одно из возможных продолжений. Фишки, которых не было видно, разложены наугад."
    ),
    "face.pick": "Выберите портрет",
    "face.of": "Выбрать портрет игрока {number}",
    "face.number": "Портрет {number}",
}

# Said before Python runs, or outside it. The build writes these into the page and its scripts.
LOADER = {
    "title": "12 фишек",
    "downloading": "Загружаем игру: {done} из {total} МБ",
    "starting": "Раскладываем фишки…",
    "retry": "Попробовать снова",
    "missing": "Часть игры не загрузилась. Проверьте соединение и попробуйте снова.",
    "damaged": "Часть игры загрузилась не полностью или с ошибкой. Попробуйте снова.",
    "stalled": "Загрузка остановилась. Проверьте соединение и попробуйте снова.",
    "crashed": "Игра не запустилась. Попробуйте снова или откройте её в другом браузере.",
    "too-old": "Этот браузер слишком старый для игры, или в нём отключён WebAssembly. "
    "Обновите его или откройте свежий Chrome, Firefox или Safari.",
    "not-served": "Этой странице нужен веб-сервер. Чтобы играть прямо с диска, "
    "откройте twelve-chips.html в той же папке.",
    "no-script": "Игре нужен JavaScript: включите его и обновите страницу.",
}
POSTER = {
    "title": LOADER["title"],
    "tagline": "Берите нужные взятки. Подберитесь к 21.",
    "play": "Играть",
    "size": "Загрузит около 5 МБ",
}

"""What is said before Python runs, or outside it. The build writes these into the scripts."""

LOADER: dict[str, dict[str, str]] = {
    "en": {
        "title": "Twelve Chips",
        "downloading": "Loading the game: {done} of {total} MB",
        "starting": "Setting the table…",
        "retry": "Try again",
        "missing": "A part of the game did not load. Check your connection and try again.",
        "damaged": "A part of the game arrived incomplete or damaged. Please try again.",
        "stalled": "The download has stopped. Check your connection and try again.",
        "crashed": "The game could not start. Try again, or open it in another browser.",
        "too-old": "This browser is too old for the game, or has WebAssembly turned off. "
        "Update it, or open a recent Chrome, Firefox or Safari.",
        "not-served": "This page needs a web server. To play straight from the disk, "
        "open twelve-chips.html in the same folder.",
    },
    "ru": {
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
    },
}

POSTER: dict[str, dict[str, str]] = {
    "en": {
        "title": LOADER["en"]["title"],
        "tagline": "Win the right tricks. Get close to 21.",
        "play": "Play",
        "size": "Loads about 5 MB",
    },
    "ru": {
        "title": LOADER["ru"]["title"],
        "tagline": "Берите нужные взятки. Подберитесь к 21.",
        "play": "Играть",
        "size": "Загрузит около 5 МБ",
    },
}

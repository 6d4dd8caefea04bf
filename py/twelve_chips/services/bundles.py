"""Which bundles this page has. It speaks a language only when it has that language's words."""

from collections.abc import Callable, Collection

from twelve_chips.platform import Platform

START, STRONG_BOTS = "start", "strong-bots"
"""Every other bundle that can be asked for has its feature's name."""
Done = Callable[[bool], None]


class Bundles:
    def __init__(self, platform: Platform) -> None:
        self.lang = platform.start_lang
        self._platform = platform
        self._wanted_lang = self.lang
        self._loaded = {(START, self.lang)}

    def has(self, names: Collection[str]) -> bool:
        return all((name, self.lang) in self._loaded for name in names)

    def load(self, names: Collection[str], done: Done) -> None:
        def loaded(worked: bool) -> None:
            # The language may have changed meanwhile.
            self.load(names, done) if worked else done(False)

        if self.has(names):
            done(True)
        else:
            self._fetch(names, self.lang, loaded)

    def switch_language(self, lang: str, done: Done) -> None:
        def loaded(worked: bool) -> None:
            if lang == self._wanted_lang:
                self.switch_language(lang, done) if worked else done(False)

        self._wanted_lang = lang
        # More bundles may have come meanwhile.
        if lacking := {name for name, _ in self._loaded if (name, lang) not in self._loaded}:
            self._fetch(lacking, lang, loaded)
        else:
            self.lang = lang
            done(True)

    def _fetch(self, names: Collection[str], lang: str, done: Done) -> None:
        answers: list[bool] = []

        def fetch(name: str) -> None:
            def answered(worked: bool) -> None:
                if worked:
                    self._loaded.add((name, lang))
                answers.append(worked)
                if len(answers) == len(names):
                    done(all(answers))

            self._platform.load_bundle(name, lang, answered)

        for name in names:
            fetch(name)

"""Soft sounds, made on the spot from a few sine notes."""

from typing import Any

from pyscript import window

from twelve_chips.services.context import Cue
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.extras import optional

# Hertz, start and length in seconds, loudness.
_TUNES = {
    Cue.PLAY: ((1250, 0, 0.05, 0.07), (620, 0.012, 0.07, 0.08)),
    Cue.TAKE: ((520, 0, 0.07, 0.08), (940, 0.05, 0.05, 0.05)),
    Cue.DEAL: tuple((900 + 90 * beat, 0.07 * beat, 0.05, 0.05) for beat in range(4)),
    Cue.REFUSAL: ((220, 0, 0.12, 0.09), (196, 0.1, 0.14, 0.09)),
    Cue.REVEAL: ((440, 0, 0.25, 0.06), (392, 0.16, 0.35, 0.06)),
    Cue.BUST: ((196, 0, 0.25, 0.12), (147, 0.14, 0.3, 0.12), (98, 0.3, 0.5, 0.14)),
    Cue.TOKEN: ((659, 0, 0.25, 0.07), (988, 0.12, 0.5, 0.07)),
    Cue.VICTORY: tuple(
        (note, 0.13 * beat, 0.6, 0.07) for beat, note in enumerate((523, 659, 784, 1047))
    ),
}
_SILENCE = "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA=="


class Sound:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._audio: Any = None

    def prepare(self) -> None:
        """Loading a sound has the browser start its audio service, which `wake` would wait for."""
        with optional():
            self._silence = window.Audio.new(_SILENCE)

    def wake(self) -> None:
        """Browsers start audio only after a click or a key."""
        with optional():
            if self._audio is None:
                self._audio = window.AudioContext.new()
            if self._audio.state != "running":
                self._bridge.when_settled(self._audio.resume(), lambda *_: None)

    def play(self, cue: Cue) -> None:
        with optional():
            self._play(cue)

    def _play(self, cue: Cue) -> None:
        audio = self._audio
        if audio is None or audio.state != "running":
            return
        now = audio.currentTime
        for hertz, delay, length, loudness in _TUNES[cue]:
            start = now + delay
            tone, level = audio.createOscillator(), audio.createGain()
            tone.frequency.value = hertz
            level.gain.setValueAtTime(0.0001, start)
            level.gain.exponentialRampToValueAtTime(loudness, start + 0.006)
            level.gain.exponentialRampToValueAtTime(0.0001, start + length)
            tone.connect(level).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)

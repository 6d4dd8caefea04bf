"""The table's sounds, made on the spot from notes and bursts of noise, and its vibrations."""

from typing import Any, NamedTuple

from pyscript import window
from pyscript.ffi import to_js

from twelve_chips.services.context import Cue
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.extras import optional


class Voice(NamedTuple):
    wave: str
    """An oscillator's type, or "noise", which is then filtered round the pitch."""
    hertz: float
    end_hertz: float
    start: float
    length: float
    """Both in seconds."""
    loudness: float


def _clack(start: float, loudness: float = 0.5) -> tuple[Voice, ...]:
    """Clay on china."""
    click = Voice("noise", 3200, 2400, start, 0.035, loudness)
    return click, Voice("sine", 820, 560, start, 0.06, loudness / 4)


def _notes(*pitches: float, apart: float, length: float) -> tuple[Voice, ...]:
    return tuple(
        Voice("triangle", pitch, pitch, apart * beat, length, 0.11)
        for beat, pitch in enumerate(pitches)
    )


def _voices(cue: Cue, glide: float) -> tuple[Voice, ...]:
    """`glide` is the seconds that a chip is on its way."""
    match cue:
        case Cue.PLAY:
            return *_clack(glide * 0.85), *_clack(glide * 0.85 + 0.06, 0.15)
        case Cue.TAKE:
            slide = Voice("noise", 600, 1900, 0, max(0.12, glide * 0.7), 0.16)
            return slide, *_clack(glide * 0.85, 0.25)
        case Cue.DEAL:
            return tuple(voice for beat in range(4) for voice in _clack(0.07 * beat, 0.25))
        case Cue.REFUSAL:
            return _notes(220, 196, apart=0.1, length=0.14)
        case Cue.GATHER:
            return (Voice("noise", 500, 1500, 0, 0.3, 0.14),)
        case Cue.COUNT:
            return _notes(392, 440, 494, 523, apart=glide * 0.45, length=0.1)
        case Cue.BUST:
            return Voice("noise", 1400, 300, 0, 0.1, 0.8), Voice("sine", 620, 70, 0, 0.16, 0.3)
        case Cue.SURPRISE:
            return (Voice("sine", 260, 1040, 0.2, 0.6, 0.12),)
        case Cue.TOKEN:
            return _notes(659, 988, 1319, apart=0.1, length=0.4)
        case Cue.VICTORY:
            return _notes(523, 523, 523, 659, 784, 659, 784, 1047, apart=0.14, length=0.45)
        case Cue.DEFEAT:
            return _notes(523, 440, 392, apart=0.18, length=0.4)


# Milliseconds on and off in turn.
_VIBRATIONS = {
    Cue.PLAY: [8],
    Cue.TAKE: [8],
    Cue.REFUSAL: [25, 40, 25],
    Cue.BUST: [45],
    Cue.TOKEN: [15, 60, 15],
    Cue.VICTORY: [30, 70, 30, 70, 120],
}
_SILENCE = "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA=="
_NOISE_SAMPLES, _NOISE_RATE, _NOISE_PEAK = 2048, 22050, 128


def vibrate(cue: Cue) -> None:
    with optional():
        # Before the first press a browser refuses, and logs an error.
        if cue in _VIBRATIONS and window.navigator.userActivation.hasBeenActive:
            window.navigator.vibrate(to_js(_VIBRATIONS[cue]))


class Sound:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._audio: Any = None
        self._noise: Any = None

    def prepare(self) -> None:
        """Loading a sound has the browser start its audio service, which `wake` would wait for."""
        with optional():
            self._silence = window.Audio.new(_SILENCE)

    def wake(self) -> None:
        """Browsers start audio only after a click or a key."""
        with optional():
            if self._audio is None:
                self._audio = window.AudioContext.new()
                self._noise = self._audio.createBuffer(1, _NOISE_SAMPLES, _NOISE_RATE)
                samples = window.crypto.getRandomValues(window.Int8Array.new(_NOISE_SAMPLES))
                self._noise.getChannelData(0).set(samples)
            if self._audio.state != "running":
                self._bridge.when_settled(self._audio.resume(), lambda *_: None)

    def play(self, cue: Cue, glide_ms: int) -> None:
        with optional():
            if self._audio is not None and self._audio.state == "running":
                now = self._audio.currentTime
                for voice in _voices(cue, glide_ms / 1000):
                    self._sound(voice, now + voice.start)

    def _sound(self, voice: Voice, start: float) -> None:
        audio, end = self._audio, start + voice.length
        if voice.wave == "noise":
            source, pitched = audio.createBufferSource(), audio.createBiquadFilter()
            source.buffer, source.loop, pitched.type = self._noise, True, "bandpass"
            source.connect(pitched)
        else:
            source = pitched = audio.createOscillator()
            source.type = voice.wave
        pitch, level = pitched.frequency, audio.createGain()
        pitch.setValueAtTime(voice.hertz, start)
        pitch.exponentialRampToValueAtTime(voice.end_hertz, end)
        gain, peak = level.gain, _NOISE_PEAK if voice.wave == "noise" else 1
        gain.setValueAtTime(0.0001 / peak, start)
        gain.exponentialRampToValueAtTime(voice.loudness / peak, start + voice.length / 12)
        gain.exponentialRampToValueAtTime(0.0001 / peak, end)
        pitched.connect(level).connect(audio.destination)
        source.start(start)
        source.stop(end)

"""Ways in which relays misbehave. The relays in memory and the proxies for real ones share them."""

import json

FAULTS = ("", "", "author-only", "drops", "8-a-minute", "burst")
"""Two good relays and four bad ones."""


class Faults:
    """Of one relay, for all its clients together, as for a family with one address."""

    def __init__(self, name=""):
        self.is_private = name == "author-only"
        self.drops = name == "drops"
        self.per_minute = {"8-a-minute": 8, "6-a-minute": 6}.get(name)
        self.tokens = 10 if name == "burst" else None
        """It allows 10 events, and then 2 in three minutes."""
        self.size_limit = 4096
        self.clock_bounds = (-900, 900) if name == "clock" else None
        self.ban = "blocked: go away" if name == "ban" else ""
        self.prefix = ""
        """If set, every refusal has it, whatever the cause."""
        self.written, self._refilled = [], None

    def refusal(self, event, now):
        """`now` is in seconds since 1970."""
        reason = self._reason(event, now)
        return f"{self.prefix}: no" if reason and self.prefix else reason

    def _reason(self, event, now):
        if self.ban:
            return self.ban
        if len(json.dumps(event, separators=(",", ":"))) > self.size_limit:
            return "invalid: too large"
        earliest, latest = self.clock_bounds or (-now, now)
        if not earliest <= event["created_at"] - now <= latest:
            return "blocked: created_at is too far off"
        if self.per_minute and sum(at > now - 60 for at in self.written[-60:]) >= self.per_minute:
            return "rate-limited: slow down"
        if self.tokens is not None:
            self._refilled = self._refilled or now
            while now - self._refilled >= 180:
                self.tokens, self._refilled = min(10, self.tokens + 2), self._refilled + 180
            if not self.tokens:
                return "blocked: slow down"
            self.tokens -= 1
        self.written.append(now)
        return ""

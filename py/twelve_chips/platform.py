"""All that the session needs from the world. The browser provides it; so do the tests."""

from collections.abc import Callable
from typing import Protocol

from twelve_chips.network import Network


class Storage(Protocol):
    """Each call raises OSError when storage is denied or full."""

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self, prefix: str) -> list[str]: ...


class Database(Protocol):
    """Roomy storage that answers later, in the order asked. A change is made whole or not at all.

    The answer is None or False when it is denied or full.
    """

    def read(self, prefix: str, done: Callable[[dict[str, str] | None], None]) -> None: ...
    def write(
        self,
        texts: dict[str, str],
        done: Callable[[bool], None],
        progress: Callable[[float], None] | None = None,
    ) -> None: ...
    def remove(self, prefixes: list[str], done: Callable[[bool], None]) -> None: ...


class Platform(Protocol):
    storage: Storage
    tab_storage: Storage
    """This tab's own; it outlives a reload."""
    embedded: bool
    scope: str
    """Keeps an embed's matches apart from the main site's and from other embeds'."""
    own_page: str
    """The feature whose own page this is; empty in the game's."""
    site_url: str
    single_file_url: str
    browser_lang: str
    start_lang: str
    """The language whose words came with the start."""
    is_reload: bool
    relays: tuple[str, ...]
    """The site's own; empty in a copy that cannot play with friends."""

    @property
    def database(self) -> Database: ...
    @property
    def network(self) -> Network: ...

    @property
    def is_replaced(self) -> bool:
        """A file could not be fetched because the site has moved on to a newer release."""

    @property
    def storage_expires(self) -> bool:
        """Safari's rule: a week of browsing without a visit erases all that a site has stored."""

    @property
    def can_download(self) -> bool:
        """A messenger's built-in browser takes a download, and does nothing with it."""

    @property
    def can_share(self) -> bool: ...
    @property
    def can_vibrate(self) -> bool: ...
    @property
    def offline_ready(self) -> bool: ...
    @property
    def update_ready(self) -> bool: ...

    def now(self) -> str:
        """Local time, as 2026-12-25T18:30:00."""

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None: ...
    def fetch_data(self, name: str, done: Callable[[bytes | None], None]) -> None: ...

    def load_bundle(self, name: str, lang: str, done: Callable[[bool], None]) -> None:
        """Fetches and imports what is still lacking of its code, its styles and those words."""

    def connect(self, listener: Callable[[str], None]) -> Callable[[str, int, str], None]:
        """To the script of a feature's own page. Gives the function that sends to it."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def download(self, name: str, text: str) -> bool: ...
    def open_tab(self, address: str) -> bool: ...
    def download_one_file(self, done: Callable[[bool], None]) -> None: ...
    def art_styles(self) -> str:
        """The style sheet that holds the typeface and the scenery."""

    def save_picture(self, name: str, svg: str, done: Callable[[bool], None]) -> None: ...
    def share(self, text: str, failed: Callable[[], None]) -> None:
        """Through the system's share sheet."""

    def ask_to_persist(self) -> None:
        """Asks the browser not to erase our storage when it runs short of room."""

    def set_parameter(self, name: str, value: str) -> None: ...
    def remove_parameters(self, names: list[str]) -> None:
        """From the address; the name "#" stands for its fragment."""

    def match_ended(self, summary: str) -> None: ...
    def puzzle_ended(self, summary: str) -> None: ...
    def apply_update(self) -> None: ...

"""The two pieces of HTML that put a table or a link in a post."""

from twelve_chips.features.sharing.render import Copyable
from twelve_chips.records.address import query_of
from twelve_chips.services.context import Context

_FRAME = (
    'width="600" height="560" loading="lazy" allow="clipboard-write" '
    # Otherwise the frame is told only the post's site, and two posts would share one save.
    'referrerpolicy="no-referrer-when-downgrade" '
    # Themes give frames `height:auto`, which only a style of the frame's own outweighs.
    'style="border:0;max-width:100%;min-height:560px"'
)


def snippets(context: Context, table: dict[str, str], fragment: str = "") -> tuple[Copyable, ...]:
    """None, if the game has no address."""
    site = context.platform.site_url.replace("&", "&amp;").replace('"', "%22")
    if not site:
        return ()
    values = table | {"lang": context.words.lang}
    attributes = values | {"link": fragment[1:]} if fragment else values
    written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    element = (
        f'<script src="{site}embed.js" async></script>\n<twelve-chips {written}></twelve-chips>'
    )
    address = f"{site}?{query_of(values).replace('&', '&amp;')}{fragment}"
    frame = f'<iframe src="{address}" title="{context.words("title")}" {_FRAME}></iframe>'
    return Copyable("element", element), Copyable("iframe", frame)

"""Browser tests that only `pytest --thorough` runs, so that CI keeps to its twenty minutes.

Most repeat a job that CI does once, in another language, size or edition.
"""

import re

_THOROUGH = re.compile(
    "|".join(
        (
            r"test_screens_browser.*company-3-ru",
            r"agrees_with_the_engine.*4-halve",
            r"plays_on_the_stock_runtime",
            r"names_stay_text_on_every_screen",
            r"every_feature_opens.*one-file",
            r"without_that_copy.*history",
            r"missing_cut_or_stalled.*wasm",
            r"every_optional_api_fails.*(missing|forbidden)",
            r"(double_press_lifts|enter_after_a_number_key).*-instant",
            r"the_script_runs_as_a_module.*import",
            r"(twin_embeds|own_save|resumed_after_a_reload|first_post_opened).*-iframe\]",
            r"column_of_288_px.*-3\]",
            r"example_post_shows.*example\.html",
            r"poster_shows_the_table.*-en\]",
        )
    )
)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="also run the slow repeats")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        config.hook.pytest_deselected(items=[it for it in items if _THOROUGH.search(it.nodeid)])
        items[:] = [it for it in items if not _THOROUGH.search(it.nodeid)]

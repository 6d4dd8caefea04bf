"""Makes each of the game's imports on the cut library, and reports those that fail."""

import json
import traceback


def main(argument: str) -> str:
    failures = {}
    for statement in json.loads(argument):
        try:
            exec(statement, {})
        except Exception as error:
            failures[statement] = "".join(traceback.format_exception_only(error)).strip()
    return json.dumps(failures)

"""Writing about a match: the editor, and the questions and replays that it makes."""

"""Opening what a player brings: a record, a link or a history file."""

"""What a bot may use in the workshop. The time for a choice is the arena's."""

LOAD_SECONDS = 10.0
MEMORY_MEGABYTES = 256
FILE_MEGABYTES = 16
OUTPUT_CHARACTERS = 10_000
"""For each choice."""
CODE_CHARACTERS = 100_000
LEAGUE_FILES = 40
LEAGUE_OVERRUNS = 5
"""After so many faults of time or memory, a bot forfeits each choice without being asked."""

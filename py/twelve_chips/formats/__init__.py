"""Pure readers and writers of all that is stored, linked or pasted."""

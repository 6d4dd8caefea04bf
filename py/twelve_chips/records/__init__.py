"""Pure readers and writers of what is linked, pasted or exported."""

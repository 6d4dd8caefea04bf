"""Past and unfinished matches, with statistics."""

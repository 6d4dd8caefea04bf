"""A dialog of things to copy: links, records, embed snippets and the day's result."""

"""Things to copy or send: links, records, embed snippets and results."""

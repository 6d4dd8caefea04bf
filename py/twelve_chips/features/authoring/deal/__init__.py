"""The editor's first page: the table, and who is dealt what."""

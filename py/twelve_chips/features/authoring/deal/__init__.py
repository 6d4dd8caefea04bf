"""The editor's first page: a deal, or any position, set up chip by chip."""

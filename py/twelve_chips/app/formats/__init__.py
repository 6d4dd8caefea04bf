"""Everything that is stored, shared or pasted. A reader gives a value or raises `Refusal`."""

"""A try at one table, from its first move to its stars."""

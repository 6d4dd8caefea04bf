"""Before a table is opened or joined. No relay is contacted from here."""

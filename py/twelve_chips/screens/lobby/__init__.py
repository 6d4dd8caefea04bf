"""Before a table with friends is opened or joined. No relay is contacted from here."""

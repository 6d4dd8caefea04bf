"""What an author is writing: a draft, the changes to it, and where it is kept."""

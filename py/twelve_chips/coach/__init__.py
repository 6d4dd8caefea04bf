"""What a player could know and should have done: hints, chip memory, review and lessons."""

"""Changes to the computer: planned, journalled, carried out and undone."""

"""Hands a working setup over to the student's editor, notebook and Start menu."""

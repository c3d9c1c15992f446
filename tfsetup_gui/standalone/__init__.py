"""Scripts that run in the user's interpreter: Python 3.5 or later, and nothing of the app's is imported."""

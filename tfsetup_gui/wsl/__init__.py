"""Reaches into WSL from Windows: its state, wsl.exe, and the app's own engine inside a distribution."""

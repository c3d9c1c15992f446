"""Side effects: processes, downloads, the registry and files."""

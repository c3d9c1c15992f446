"""Reads a Windows DLL's own description of itself, on any system and without loading it."""

from pathlib import Path


def version_strings(path: Path) -> dict[str, str]:
    """The strings of its version resource, such as FileVersion. Empty where it has none or is no DLL."""
    import pefile

    try:
        with pefile.PE(str(path), fast_load=True) as image:
            image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_RESOURCE"]])
            return {
                name.decode(errors="replace"): value.decode(errors="replace")
                for info in getattr(image, "FileInfo", ())
                for entry in info
                for table in getattr(entry, "StringTable", ())
                for name, value in table.entries.items()
            }
    except Exception:  # pefile reports unreadable files as plain Exception.
        return {}

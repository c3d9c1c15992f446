"""Course files, and packs that install a course's setup with no network."""

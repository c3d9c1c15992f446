"""The operations that the wizard and the command line both call."""

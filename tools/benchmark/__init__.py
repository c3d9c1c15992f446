"""Measures TF Setup beside its alternatives, on Linux. docs/speed.md has the figures and the method."""

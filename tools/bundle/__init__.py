"""What installer.spec needs, and the checks of what it builds."""

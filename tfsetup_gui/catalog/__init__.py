"""What is known about releases, CUDA, cards and findings, read from resources/."""

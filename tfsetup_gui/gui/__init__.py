"""The wizard. Qt is imported nowhere else."""

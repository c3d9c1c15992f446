"""The classic method: a CUDA Toolkit for the whole computer, cuDNN copied into it, and PATH."""

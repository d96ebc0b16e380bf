"""The plain grammar, which is always tried first. It starts in `readings.py`."""

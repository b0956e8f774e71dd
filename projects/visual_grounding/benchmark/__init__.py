"""Measures the speed and quality of the model's parts. `docs/speed.md` has the method."""

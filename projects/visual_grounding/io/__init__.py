"""Reads users' files without trusting them, and writes files without losing any."""

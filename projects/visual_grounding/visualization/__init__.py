"""Renders scenes and predictions to files, without a display.

Each output format has its own module, so that only its drawing library is imported.
"""

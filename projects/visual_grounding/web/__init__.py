"""The live page and the annotation tool, served on loopback."""

"""File input and output: validates users' files, and writes results without data loss."""

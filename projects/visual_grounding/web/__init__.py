"""Interactive web pages, served on localhost."""

"""The annotation tool: boxes, sentences and phrases, labelled in a browser."""

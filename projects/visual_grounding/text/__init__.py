"""Splits a sentence into tokens, and finds the phrases that name objects."""

from .phrases import find_phrases
from .tokens import MAX_TOKENS, Token, tokenize

__all__ = ["MAX_TOKENS", "Token", "find_phrases", "tokenize"]

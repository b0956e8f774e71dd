"""Finds the noun phrases of an English sentence that name objects.

Objects are an open class, so the rules list the words that are not objects, and take the rest.
"""

from collections.abc import Iterator

from .tokens import Token, tokenize


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = _words(
    "the a an this that these those another your its their my each every any some"
)
# These end a phrase wherever they stand.
_FUNCTION_WORDS = _words("""
    about above across adjacent after against along alongside amid among and apart are around as at
    atop away be because been before behind being below beneath beside besides between beyond both
    but by could directly do does down either except for from had has have he here i if immediately
    in inbetween inside into is it itself just me most neither no nor not n't of off on once only
    onto or out outside over past she should slightly so than them then there they through to
    together toward towards under underneath until up upon us was we were what when where
    whereas which while who whose will with within without would you 's 're 'm 'll 've 'd also all
    almost choose select pick find locate want mean see go get take make am please show point grab
    bring give tell identify how why did need let try hey hi ok okay thanks now here
    somewhere anywhere our
""")
# These describe an object before its noun, and start a new clause after it.
_MODIFIERS = _words("""
    black white gray grey brown red green blue yellow orange purple pink beige tan cream gold silver
    dark bright darker lighter darkest lightest big bigger biggest large larger largest small
    smaller smallest little tall taller tallest short shorter shortest long longer longest wide
    wider widest narrow thin thick high higher highest low lower lowest upper square round circular
    rectangular oval wooden metal plastic leather empty full open correct other same single lone
    near nearer nearest close closer closest far farther farthest further furthest next opposite
    left right leftmost rightmost topmost first second third fourth fifth last 1st 2nd 3rd 4th
    two three four five six seven eight nine ten several many more less parallel perpendicular
    diagonal diagonally straight ahead alone nearby very much closely mainly mostly partly
""")
_VERBS = _words("""
    sits sit sets stands lies lays rests hangs faces face looks look holds contains touches enter
    walk turn come appears seems supports leads matches put found hung
""")
# These are verbs only outside a noun phrase, so that "the hard drive" stays whole.
_COMMANDS = _words("""
    navigate approach search highlight inspect fetch carry wipe tidy unplug move push pull wait meet
    lie lean knock throw hang help head drive lead guide leave check know feel like use think wanna
""")
# A phrase that ends in one of these names a place or a property, and not an object.
_NOT_OBJECTS = _words("""
    front back top bottom side sides middle center centre corner corners end ends edge room row rows
    area part half way direction distance position spot group set pair stack line color colour
    colors shape size height hand view something nothing anything everything north south east west
    kitchen bathroom bedroom office space rest can cannot
""")
_NOUNS_IN_ING_OR_ED = _words("""
    ceiling painting railing clothing drawing bedding awning shelving opening molding ring string
    swing thing bed daybed bunkbed shed sled
""")


def find_phrases(text: str) -> list[tuple[int, int]]:
    """Return spans of characters, with their articles and adjectives, in order."""
    spans = []
    for chunk in _chunks(tokenize(text)):
        while chunk and not _is_noun(chunk[-1].word):
            chunk.pop()
        if chunk and _names_an_object([token.word for token in chunk]):
            spans.append((chunk[0].start, chunk[-1].end))
    return spans


def _chunks(tokens: list[Token]) -> Iterator[list[Token]]:
    """Split the tokens into runs that may each be a noun phrase."""
    chunk: list[Token] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        word = token.word
        if word == "-" and before and before.end == token.start:
            continue
        has_noun = bool(chunk) and _is_noun(chunk[-1].word) and chunk[-1].word not in _NOT_OBJECTS
        hyphenated = before is not None and before.word == "-" and before.end == token.start
        if word in _FUNCTION_WORDS or not word[0].isalnum():
            yield chunk
            chunk = []
        elif word in _DETERMINERS:
            # A lone word before an article is a command's verb, as in "water the plant".
            yield chunk if len(chunk) > 1 else []
            chunk = [token]
        elif word in _COMMANDS and not chunk:
            continue
        elif _is_verb(word) and not hyphenated and (has_noun or not chunk):
            yield chunk
            chunk = []
        elif word in _MODIFIERS and has_noun and chunk[-1].word != "light" and not hyphenated:
            yield chunk
            chunk = [token]
        else:
            chunk.append(token)
    yield chunk


def _is_verb(word: str) -> bool:
    return word in _VERBS or (
        word.endswith(("ing", "ed")) and word not in _NOUNS_IN_ING_OR_ED | _MODIFIERS
    )


def _is_noun(word: str) -> bool:
    return not (word in _MODIFIERS or word in _DETERMINERS or word.isdecimal() or _is_verb(word))


def _names_an_object(words: list[str]) -> bool:
    # "The trash can" and "the one" do; "you can", "stand by" and "one of" do not.
    if words[-1] in ("can", "stand", "one", "ones"):
        return len(words) > 1
    return words[-1] not in _NOT_OBJECTS

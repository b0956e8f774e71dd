"""The ways to word each cue.

`(a|b)` is a choice, in which repeating an option makes it likelier. A and B are the anchors. V is
the cue's value, and SIDE and NTH are its parts.
"""

import re
from random import Random
from typing import NamedTuple


class Wording(NamedTuple):
    after: str = ""  # follows the noun, or "it is"
    clause: str = ""  # stands alone
    before: str = ""  # an adjective


_JUST = "(||||||directly |just |right |immediately )"
_THERE = "(there is A|there is A|A is|A is|it has A|there's A|A sits|you can see A)"
_HAS = "(with|with|that has|which has|having)"


def _side(side: str) -> str:
    return (
        f"(|||||directly |just )(to the {side} of|to the {side} of|to the {side} of|{side} of|"
        f"on the {side} side of|on the {side} of|to the {side} side of|at the {side} of|"
        f"on the {side} hand side of|to the immediate {side} of) A"
    )


def _mirrored(side: str) -> str:
    return (
        f"({_THERE} (to its {side}|to the {side} of it|on its {side}( side|)|{side} of it)|"
        f"(to its {side}|to the {side} of it|on its {side}) (is|there is) A)"
    )


def _most(words: str, after: str = "") -> Wording:
    usual = f"the ({words})( one| one| of the two| of them| in the room|)"
    return Wording(f"({usual}|{after}|{after})" if after else usual, before=f"({words})")


WORDINGS = {
    "near": Wording(
        f"{_JUST}(next to|next to|next to|next to|beside|by|by|near|near|close to|adjacent to|"
        "against|alongside|touching|to the side of) A",
        f"({_THERE} (next to|beside|near|by|close to) it|(next to|beside) it is A)",
    ),
    "on": Wording(
        "(||||sitting |lying |resting |standing |laying )(on|on|on|on top of|on top of|atop|in) A",
        "(A (holds|supports) it|it (sits|rests|lies|sets) on A)",
    ),
    "carrying": Wording(
        f"({_HAS} A (on it|on it|on top|on top of it|sitting on it|in it|)|"
        f"{_HAS} A( on it|)|(holding|supporting|under) A)",
        f"({_THERE} (on it|on top of it|on top|sitting on it)|it (holds|has|contains) A)",
    ),
    "above": Wording(
        f"(|||hanging |mounted |on the wall |hung ){_JUST}(above|above|above|over) A",
        f"({_THERE} (under|below|beneath|underneath) it|(below|under) it is A|it hangs over A)",
    ),
    "under": Wording(
        f"((||||on the floor |tucked ){_JUST}(under|under|under|below|beneath|underneath) A|"
        f"{_JUST}(under|below) A|{_HAS} A (above|over|hanging over) it)",
        f"({_THERE} (above|over|hanging above) it|above it is A)",
    ),
    "left": Wording(_side("left"), _mirrored("right")),
    "right": Wording(_side("right"), _mirrored("left")),
    "front": Wording(
        f"{_JUST}(in front of|in front of|in front of|in front of|infront of|before) A",
        f"({_THERE} behind it|behind it is A)",
    ),
    "behind": Wording(
        f"{_JUST}(behind|behind|behind|in back of|at the back of|with its back to) A",
        f"({_THERE} in front of it|in front of it is A)",
    ),
    "at": Wording(
        "(at|at|at|facing|facing|around|pushed into|pushed under|tucked under|pulled up to|"
        "pulled into|sitting at|on the side of) A",
        "it (faces|belongs to|goes with) A",
    ),
    "end": Wording("(at|at|on) the (end|end|end|head|foot|far end|short side) of A"),
    "across": Wording(
        "((||directly )(across from|across from|opposite|opposite of|opposite to|facing)|"
        "on the (opposite|other) (side of the room|wall) from|on the wall opposite) A",
        f"{_THERE} (across from|opposite) it",
    ),
    "same wall": Wording(
        "(on|along|against) the (same wall as|wall with|same side as|side with) A"
    ),
    "not near": Wording(
        "((not|not|NOT) (next to|near|by|beside|close to|touching)|away from) A",
        "(it is not|it isn't|not the one) (next to|near|by|beside) A",
    ),
    "not on": Wording("not (on|on top of|sitting on) A", "(it is not|it isn't|not the one) on A"),
    "not carrying": Wording(
        "(without|with no|that does not have|that doesn't have) A( on it| on top|)",
        "(it does not have A on it|not the one with A( on it|))",
    ),
    "nearest": Wording(
        "(closest to|closest to|closest to|closest to|closest to|nearest|nearest to|closer to|"
        "closer to|the closest to|the one closest to|near|close to|next to|beside|nearer to|"
        "on the side (closest to|nearest|near|with)|(first|1st) from|towards) A",
        "(A is closest to it|it is the (closest|nearest)( one|) to A)",
    ),
    "farthest": Wording(
        "((farthest|furthest|farthest|furthest|further|farther|far|the farthest|the furthest)"
        "(|| away) from|away from|not closest to|most distant from) A",
        "(it is not the one closest to A|it is the (last|farthest|furthest) one from A)",
    ),
    "second nearest": Wording("(the |)(second|2nd) (closest to|nearest to|from|one from) A"),
    "between": Wording(
        "(between|between|between|in between|in the middle of|sandwiched between) A and B",
        "A is on one side( of it|) and B( is|) on the other",
    ),
    "amid": Wording("(between|between|in between|in the middle of|surrounded by) A"),
    "corner": Wording(
        "(in|in|in|at|near|tucked in) (the|the|the|a|the far) corner(|| of the room)",
        before="corner",
    ),
    "mid-room": Wording("(in|in|at|near) the (middle|center) of the (room|room|room|floor)"),
    "against wall": Wording("(against|against|up against|along|by|next to|near) (the|the|a) wall"),
    "on wall": Wording(
        "((||hanging |mounted |hung |up )on|attached to|mounted to) the wall", before="hanging"
    ),
    "on floor": Wording("(||sitting |lying |standing )on the (floor|floor|ground)"),
    "alone": Wording(
        "((|all |sitting |standing )(by itself|alone|on its own)|(away|apart) from the others)",
        before="(lone|single|solitary|isolated)",
    ),
    "in company": Wording(
        "((next to|beside|by) (another|the other|a similar|an identical) one|in a (pair|row|group))"
    ),
    "square": Wording("(square|round|circular)( in shape| shaped|)", before="(square|round|round)"),
    "oblong": Wording("(rectangular|long|oval)( in shape|)", before="(rectangular|long|oblong)"),
    "color": Wording("V(||| in color| colored)", "(it is V|its color is V)", "V"),
    "largest": _most("largest|biggest|larger|larger|bigger|large|large|big"),
    "smallest": _most("smallest|smaller|smaller|small|small|little|tiny"),
    "tallest": _most("tallest|taller|tall|tall"),
    "shortest": _most("shortest|shorter|short|low"),
    "longest": _most("longest|longer|long|long|wider|widest|wide|double"),
    "narrowest": _most("shorter|narrow|narrower|thinner|skinny|smaller"),
    "highest": _most(
        "highest|higher|upper|upper|top|top|topmost",
        "(on top|on the top|at the top|higher up|up high|closest to the ceiling|above the other)",
    ),
    "lowest": _most(
        "lowest|lower|lower|bottom|bottom",
        "(on the bottom|at the bottom|lower down|closest to the (floor|ground)|below the other)",
    ),
    "lightest": _most("lighter|lightest|brighter|light colored|bright"),
    "darkest": _most("darker|darkest|dark|dark colored"),
    "outermost": Wording("(farthest|furthest|away) from the (middle|center)( of the room|)"),
    "innermost": Wording("(closest to|closer to|nearest|towards) the (middle|center) of the room"),
    "most open": Wording("((farthest|furthest|further|away) from|not (against|touching)) the wall"),
    "nearest wall": Wording("(closest to|closer to|nearest|next to) the wall"),
    "least cornered": Wording("(not in|(furthest|farther|away) from) the corner"),
    "nearest corner": Wording("(closest to|closer to|nearest|in) the corner(|| of the room)"),
    "outer": Wording(
        "((on|on|on|to|at) (the|the|the|your) (|||far )SIDE(||| side| hand side| end)|"
        "(on|to) the SIDE|(furthest|farthest|most|all the way) (to|on) the SIDE|"
        "(furthest|farthest|far) SIDE|the (SIDE|SIDEmost|SIDE most|far SIDE) one|"
        "the (first|last) (one |)on the SIDE|(the |)first from the SIDE)",
        before="(SIDE|SIDE|SIDEmost|SIDE most|far SIDE|SIDE hand|SIDE-most)",
    ),
    "inner": Wording("(the |)NTH( one|) (from|from|from|from|on|counting from) the SIDE"),
    "middle": Wording(
        "(in the (middle|middle|center)|the (middle|center) one|between the other two)",
        before="(middle|middle|center)",
    ),
}
_FACING = (
    "((|||when |when |if |while )(facing|facing|facing|looking at|looking at|looking towards|"
    "standing in front of)|(if|when|as) you (face|look at|are facing|are looking at)|face|look at|"
    "(standing in|from) the (middle|center) of the room(,|) (facing|looking at)) A"
)
# Where the speaker stands.
VIEWS = {
    "in a row": _FACING,
    "facing": _FACING,
    "entering": "((when |upon |)(entering|walking in|coming in) (from|through|)|"
    "(as|when|if) you (enter|walk in|come in)( from| through|)|(standing at|from)) A",
    "back to": "((standing |stand |)with your back (to|against)|(facing|looking) away from) A",
}
PICK = (
    "(||||||||||||choose |choose |select |pick |find |it is |it's |this is |you want |look for |"
    "locate |you are looking for |please select |i am looking for |go to )"
)
INTRODUCE = "(this is|this is|this is|there is|there is|it is|the object is|this object is|||)"
POSED = "(||||||located |placed |sitting |situated |positioned |standing |set )"
SHAPES = "(rectangular|rectangular|square|small|large|long|round|tall|wooden|plastic|metal|leather)"
# Filler that says nothing about the boxes, which a model must learn to ignore.
ASIDES = (
    "(it has (four legs|wheels|arms|no arms|a handle|drawers|a curved back|a flat top|a lid)|"
    f"it is {SHAPES}(| in shape)|it is (open|closed|empty|full|turned off|made of (wood|metal))|"
    "it is facing (left|right|the left|the right|away|forward|us|north|the camera)|"
    "it is shaped like a (rectangle|square|cube|cylinder|box)|it looks (soft|old|heavy|new)|"
    "it is (on|at|in) the (north|south|east|west)(ern|) (side|end|part)( of the room|)|"
    "it has (a|an|two|three|five) (black|white|silver|metal|wooden|glass|mesh|padded) "
    "(top|base|frame|seat|back|handle|legs|screen|cushions|doors|trim|knob)|"
    "it has (nothing|some things|stuff|various items|a pattern) on it|it is (used|meant) for "
    "(sitting|storage|sleeping|washing|writing)|it is (a|an) (brown|white|black|gray|clear) "
    "(box|rectangle|cylinder|square)|it is the (item|object|one) we are looking for|"
    "it is in the (room|kitchen|bathroom|office|living room|bedroom))"
)
_CHOICE = re.compile(r"\(([^()]*)\)")


def expand(pattern: str, rng: Random, num_options: int | None = None) -> str:
    """Make every choice, from the innermost out.

    Args:
        num_options: Choose only among this many of the first distinct options, the commonest.
    """

    def choose(match: re.Match[str]) -> str:
        options = match[1].split("|")
        return rng.choice(list(dict.fromkeys(options))[:num_options] if num_options else options)

    count = 1
    while count:
        pattern, count = _CHOICE.subn(choose, pattern)
    return pattern

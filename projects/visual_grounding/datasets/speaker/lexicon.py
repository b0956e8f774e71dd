"""What people call objects and their colours."""

import re
from collections import defaultdict
from functools import cache
from random import Random

import numpy as np

# Never a target or an anchor, and not what a detector looks for.
UNNAMED = frozenset(
    {"wall", "floor", "ceiling", "closet wall", "shower wall", "object", "furniture", "structure"}
)
LANDMARKS = frozenset({"door", "doors", "window", "bed", "whiteboard", "couch", "sink", "tv"})

# Other words for the same thing.
_SYNONYMS = """
armchair: chair, chair, arm chair, lounge chair, sofa chair, seat, recliner
sofa chair: chair, armchair, sofa, couch, lounge chair, seat
office chair: chair, chair, desk chair, computer chair, swivel chair, rolling chair
chair: seat, office chair, dining chair, desk chair, armchair
couch: sofa, sofa, loveseat, sectional
sofa: couch
stool: bar stool, chair, seat, barstool
ottoman: footrest, foot stool, footstool, stool, seat
bench: seat
table: desk, dining table, conference table, work table
desk: table, table, computer desk, office desk, workstation
end table: side table, table, small table, nightstand
coffee table: center table
nightstand: night stand, bedside table, side table, night table, end table, table
dresser: chest of drawers, drawers, cabinet, bureau
cabinet: cupboard, cabinets, storage cabinet, drawers
cabinets: cabinet, cupboards
kitchen cabinet: cabinets, cupboard, kitchen cabinets
kitchen cabinets: cabinet, cupboards, kitchen cabinet, set of cabinets
file cabinet: filing cabinet, drawers, drawer unit
bathroom vanity: cabinet, sink cabinet, counter, bathroom cabinet
wardrobe closet: wardrobe, armoire, cabinet
bookshelf: bookcase, book shelf, shelf, shelves, book case, bookshelves
shelf: shelves, shelving unit, bookshelf, rack
counter: countertop, counter top
kitchen counter: countertop, counter top
trash can: trashcan, garbage can, bin, trash bin, waste basket, garbage bin, wastebasket
trash bin: trash can, garbage can
recycling bin: recycle bin, trash can, recycling can, trash bin
picture: painting, poster, photo, frame, picture frame, artwork, art
whiteboard: white board, board, dry erase board
blackboard: chalkboard, board, black board
board: whiteboard, bulletin board
monitor: computer monitor, screen, computer screen, computer, display
computer tower: computer, pc, cpu, desktop
laptop: computer
tv: television, screen, tv screen, flat screen
telephone: phone
refrigerator: fridge, fridge
mini fridge: refrigerator, small refrigerator
copier: copy machine, printer, photocopier
printer: copier
stove: oven, range
coffee maker: coffee machine
washing machine: washer
clothes dryer: dryer
door: doorway, entrance, doors, exit, entry door
doors: door, double doors
doorframe: doorway, door frame, door, entrance
bathroom stall door: stall door, stall, bathroom door
bathroom stall: stall
window: windows
curtain: curtains, drapes
blinds: window, shades
radiator: heater, heating unit, air conditioner
bathtub: tub, bath tub, bath
sink: basin, wash basin
toilet paper: toilet paper roll, roll, roll of toilet paper, toilet roll
paper towel dispenser: towel dispenser, paper towel holder, paper towels
towel: hand towel, bath towel, cloth
pillow: cushion, throw pillow
blanket: comforter, throw
backpack: bag, back pack, book bag, bookbag
suitcase: luggage, bag
laundry hamper: laundry basket, basket
storage bin: container, box, tub
box: cardboard box, carton, package
books: book, stack of books, row of books
book: books
shoes: pair of shoes, shoe, sneakers, slippers
clothes: clothing, pile of clothes
jacket: coat
plant: potted plant, flowers, tree, pot
lamp: light, table lamp, desk lamp, floor lamp
bicycle: bike
person: man
cup: mug
"""
# What a detector takes for each other.
_LOOKALIKES = """
chair, office chair, armchair, sofa chair, stool, seat
couch, armchair, sofa chair, ottoman, bench, bed
table, desk, coffee table, end table, dining table, counter
nightstand, end table, dresser, cabinet, file cabinet
cabinet, cabinets, kitchen cabinet, kitchen cabinets, bathroom vanity, wardrobe, closet, shelf
shelf, bookshelf, rack
counter, kitchen counter, bathroom counter
door, doors, doorframe, closet door, bathroom stall door, window
window, curtain, blinds, mirror
curtain, shower curtain
picture, whiteboard, blackboard, board, bulletin board, poster, mirror, tv
monitor, tv, laptop
trash can, recycling bin, trash bin, bucket, laundry hamper, basket, storage bin
box, storage bin, container, tissue box, book, books
book, books
shoe, shoes
backpack, bag, suitcase, purse
clothes, clothing, towel, jacket, blanket, pillow
printer, copier, microwave
refrigerator, mini fridge, cabinet, dishwasher
bottle, cup, soap dispenser, toilet paper
"""
_PLURALS = {"shelf": "shelves", "bookshelf": "bookshelves", "person": "people"}
# Tints are (red - blue, green - their mean), over the lightness. Scans are dim and yellowish.
_COLORS = {
    "black": (38, 0.13, 0.0, 1.6),
    "gray": (100, 0.12, 0.01, 0.5),
    "white": (185, 0.14, 0.02, 1.8),
    "brown": (78, 0.58, -0.02, 1.5),
    "tan": (130, 0.44, 0.01, 0.5),
    "blue": (80, -0.3, 0.0, 1.0),
    "red": (70, 0.8, -0.3, 0.8),
    "green": (85, 0.15, 0.2, 0.5),
    "yellow": (140, 0.75, 0.12, 0.4),
    "orange": (95, 1.0, -0.15, 0.2),
    "pink": (130, 0.35, -0.2, 0.2),
    "purple": (70, 0.0, -0.2, 0.1),
}
_COLOR_TABLE = np.array(list(_COLORS.values()))
_SHADES = {
    "black": ("black", "black", "black", "dark", "dark colored", "dark gray"),
    "gray": ("gray", "grey", "gray", "grey", "silver", "metal"),
    "white": ("white", "white", "white", "white", "light colored", "cream"),
    "brown": ("brown", "brown", "wooden", "dark brown", "wood", "brown wooden"),
    "tan": ("tan", "beige", "light brown", "wooden", "brown"),
}


def _table(lines: str, separator: str) -> list[list[str]]:
    return [re.split(separator, line) for line in lines.strip().split("\n")]


_OTHER_NAMES = {label: names for label, *names in _table(_SYNONYMS, "[:,] ")}
_SIMILAR: dict[str, list[str]] = defaultdict(list)
for _group in _table(_LOOKALIKES, ", "):
    for _label in _group:
        _SIMILAR[_label] += (other for other in _group if other != _label)


@cache
def plain(label: str) -> str:
    """Keep a label's words alone, as the grammar gives other signs a meaning."""
    return " ".join(re.findall(r"[^\W_]+", label.lower())) or "object"


def noun(label: str, rng: Random) -> str:
    draw, words = rng.random(), label.split()
    if draw < 0.22 and label in _OTHER_NAMES:
        return rng.choice(_OTHER_NAMES[label])
    return words[-1] if draw > 0.75 and len(words) > 1 and "of" not in words else label


def plural(name: str) -> str:
    if name in _PLURALS or name.endswith("s"):
        return _PLURALS.get(name, name)
    return name + ("es" if name.endswith(("x", "ch", "sh")) else "s")


def lookalikes(label: str) -> list[str]:
    return _SIMILAR.get(label, [])


def color_names(colors: np.ndarray, rng: np.random.Generator) -> list[str]:
    """Name (K, 3) RGB colours. As people do, it names a doubtful one either way."""
    (red, green, blue), light = colors.T[..., None], colors.mean(1, keepdims=True) + 8
    levels, warmths, greens, shares = _COLOR_TABLE.T
    misfit = (np.log(light / levels) / 0.36) ** 2 + (((red - blue) / light - warmths) / 0.17) ** 2
    misfit += (((green - (red + blue) / 2) / light - greens) / 0.07) ** 2
    odds = np.log(shares) - misfit / 2 + rng.gumbel(size=misfit.shape)
    names = list(_COLORS)
    return [names[index] for index in odds.argmax(1)]


def shade(color: str, rng: Random) -> str:
    return rng.choice(_SHADES.get(color, (color,) * 6 + (f"dark {color}", f"light {color}")))

"""What people call objects."""

import re
from functools import cache
from random import Random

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
_PLURALS = {"shelf": "shelves", "bookshelf": "bookshelves", "person": "people"}


OTHER_NAMES = {
    label: names for label, *names in (re.split("[:,] ", x) for x in _SYNONYMS.strip().split("\n"))
}


@cache
def plain(label: str) -> str:
    """Strip a label's punctuation, which has a meaning in the grammar's patterns."""
    return " ".join(re.findall(r"[^\W_]+", label.lower())) or "object"


def noun(label: str, rng: Random) -> str:
    """Sample a name for a label: itself, a synonym or its last word."""
    draw, words = rng.random(), label.split()
    if draw < 0.22 and label in OTHER_NAMES:
        return rng.choice(OTHER_NAMES[label])
    return words[-1] if draw > 0.75 and len(words) > 1 and "of" not in words else label


def plural(name: str) -> str:
    if name in _PLURALS or name.endswith("s"):
        return _PLURALS.get(name, name)
    return name + ("es" if name.endswith(("x", "ch", "sh")) else "s")

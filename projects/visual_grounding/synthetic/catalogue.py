"""The kinds of object that rooms hold, with their sizes, colours and shapes."""

import math
from typing import NamedTuple


class Kind(NamedTuple):
    label: str
    size: tuple[float, ...]  # the median width, depth and height
    spreads: tuple[float, ...]  # the standard deviations of their logarithms
    shapes: tuple[str, ...]  # keys of `SHAPES`
    palette: str  # a key of `PALETTES`; in simple rooms, names of `PLAIN_COLORS`
    # Standing at a "wall", "free" or "either"; "hung" on a wall, "inset" in it, or "overhead".
    place: str = "wall"
    lift: float = 0.0  # the usual height of its underside
    meshes: tuple[str, ...] = ()  # names of models in Sweet Home 3D's libraries


PALETTES = {
    "wood": ((120, 85, 55), (150, 115, 75), (75, 50, 35), (45, 38, 34), (185, 175, 155)),
    "cloth": (
        (38, 36, 36), (52, 48, 48), (100, 95, 88), (95, 70, 50), (150, 130, 105), (50, 65, 105),
        (115, 45, 42), (75, 100, 65), (180, 170, 155),
    ),
    "bright": (
        (140, 40, 35), (40, 70, 130), (60, 115, 70), (185, 160, 60), (175, 95, 40),
        (170, 110, 120), (80, 55, 100), (195, 190, 180), (36, 35, 36),
    ),
    "white": ((195, 188, 172), (175, 168, 152), (205, 203, 198)),
    "dark": ((30, 29, 30), (45, 43, 43), (70, 68, 66)),
    "metal": ((190, 185, 172), (120, 116, 108), (48, 46, 45)),
    "glass": ((205, 208, 208), (60, 62, 65), (150, 145, 130)),
    "leaf": ((60, 80, 45), (85, 100, 60), (45, 55, 38)),
    "print": ((130, 115, 100), (80, 70, 65), (165, 155, 140), (110, 70, 55), (75, 90, 115)),
    "floor": ((150, 120, 85), (100, 90, 75), (65, 62, 60), (170, 158, 140), (115, 80, 50)),
    "paint": ((180, 170, 150), (190, 186, 176), (150, 135, 110), (165, 130, 85), (130, 135, 135)),
}  # fmt: skip
PLAIN_COLORS = {
    "red": (190, 45, 40),
    "green": (60, 145, 70),
    "blue": (50, 85, 190),
    "yellow": (225, 200, 60),
    "white": (235, 235, 230),
    "black": (35, 35, 40),
    "brown": (110, 75, 50),
}

# The name, in which a slash sets off a variant of the label; the usual ranges of width, depth and
# height in centimetres; the place and any lift; the palette; the shapes; and any meshes.
_TABLE = """
chair | 44-60 47-62 76-95 | free | cloth | chair shell shell | Chair;Oak chair;Plastic chair
chair/padded | 54-68 55-68 74-92 | free | cloth | shell tub swivel | Chair;Chair with cushion
office chair | 55-68 54-68 84-108 | free | dark | swivel
armchair | 68-98 68-92 72-92 | either | cloth | couch tub | Armchair;Modern armchair;Rattan armchair
sofa chair | 75-105 72-92 72-88 | either | cloth | couch | Armchair;Winchester armchair
stool | 33-45 33-45 44-78 | free | wood | stool drum-stool | Stool;Bar stool;Bar chair
folded chair | 44-52 8-16 85-100 | wall | dark | folded
bench | 100-200 38-55 42-50 | either | wood | bench | Bench;Piano bench
ottoman | 48-95 45-75 38-48 | free | cloth | pouf | Puff;Armchair ottoman
couch | 145-235 80-100 72-95 | either | cloth | couch | Sofa;Couch;Sofa 2 seats;Sofa 3 seats
couch/corner | 210-300 150-230 72-92 | either | cloth | sectional | Corner sofa
bed | 135-195 195-218 85-130 | wall | cloth | mattress | Bed;Iron bed
bed/single | 92-112 192-212 70-115 | wall | cloth | mattress | Bed;Child bed
bed/sideways | 192-215 92-115 65-115 | wall | cloth | day-bed | Day bed
bunk bed | 195-215 95-110 150-185 | wall | wood | bunk | Bunk bed
table | 100-185 65-100 70-78 | free | wood | worktable | Table;Oak table;Wooden table;Folding table
table/round | 70-130 70-130 70-78 | free | wood | round-table | Round table;Cafe table
table/long | 220-460 100-150 71-78 | free | wood | worktable worktable round-table
table/side | 70-180 48-78 66-80 | wall | wood | worktable | Table;Technical table;Black table
coffee table | 70-130 50-80 36-50 | free | wood | low-table round-table | Coffee table;Glass table
end table | 42-68 40-62 44-66 | wall | wood | low-table round-table | Bedside table;Table
desk | 105-190 58-82 72-78 | wall | wood | office-desk | Desk;Wooden desk;Desk table
desk/corner | 150-240 130-200 72-78 | wall | wood | corner-desk
nightstand | 44-68 38-52 50-72 | wall | wood | drawers cubby | Bedside table
dresser | 72-145 44-58 72-120 | wall | wood | drawers | Drawers cabinet;Dresser with drawers
cabinet | 55-170 40-62 68-112 | wall | wood | cupboard drawers | Cupboard;Lower cabinet
cabinet/tall | 65-130 40-62 140-210 | wall | wood | cupboard | High cabinet;Glass door cabinet
cabinet/upper | 60-200 30-40 55-90 | hung 140 | wood | cupboard
file cabinet | 38-48 48-66 56-76 | wall | metal | drawers | Filing cabinet
file cabinet/tall | 40-92 46-66 98-145 | wall | metal | drawers | Filing cabinet
wardrobe | 90-170 55-68 180-220 | wall | wood | cupboard | Wardrobe
tv stand | 100-165 40-55 45-75 | wall | wood | cubby drawers | Television cabinet;TV stand
bookshelf | 70-150 28-42 165-215 | wall | wood | five-shelves | Bookcase;Full bookcase
bookshelf/long | 180-380 32-62 175-230 | either | wood | five-shelves
shelf | 60-140 28-48 75-135 | wall | wood | three-shelves | Shelves;Bookcase
shelf/tall | 60-140 32-55 140-200 | wall | metal | five-shelves | Shelves;Vertical shelves
shelf/hung | 60-160 22-36 20-65 | hung 135 | wood | wall-shelf
kitchen cabinets | 130-300 58-64 84-90 | wall | wood | cupboard
kitchen cabinet | 42-110 58-64 84-90 | wall | wood | cupboard drawers
kitchen cabinets/upper | 130-280 31-38 68-100 | hung 138 | wood | cupboard
kitchen cabinet/upper | 42-105 31-38 60-95 | hung 140 | wood | cupboard
kitchen counter | 130-300 60-66 10-20 | hung 86 | metal | counter
counter | 120-320 55-68 12-26 | hung 78 | metal | counter
kitchen island | 120-200 70-100 88-100 | free | wood | cupboard | Island
refrigerator | 68-92 66-80 152-182 | wall | metal | fridge | Refrigerator;Fridge;Large fridge
mini fridge | 44-58 46-60 55-88 | wall | dark | fridge
stove | 60-80 62-72 104-120 | wall | metal | range | Stove;Cooker
oven | 58-76 58-64 84-92 | wall | metal | fridge | Oven
dishwasher | 57-62 58-63 82-88 | wall | metal | fridge
range hood | 68-85 42-52 14-30 | hung 152 | metal | hood | Range hood;Hood
microwave | 46-62 33-44 26-38 | wall | metal | box | Microwave
toaster | 25-42 17-32 17-25 | wall | metal | case | Toaster;Small oven
coffee maker | 18-36 22-34 28-46 | wall | dark | brewer | Coffee maker;Coffee machine
kettle | 17-24 15-20 20-27 | wall | metal | jar | Teapot
dish rack | 38-52 30-42 12-24 | wall | metal | tray
water cooler | 30-38 30-38 98-138 | wall | white | cooler | Water cooler
vending machine | 80-110 75-90 175-190 | wall | bright | box
washing machine | 60-72 62-72 86-110 | wall | white | washer | Washing machine
clothes dryer | 64-74 64-74 90-115 | wall | white | washer | Dryer machine
sink | 42-78 36-52 18-28 | wall | white | bowl-sink
sink/hung | 46-64 40-54 20-34 | hung 62 | white | bowl-sink | Washbasin
sink/pedestal | 48-66 42-54 84-96 | wall | white | pedestal | Washbasin
bathroom vanity | 65-160 50-60 78-92 | wall | wood | vanity
bathroom cabinet | 40-80 14-24 55-80 | hung 115 | white | cupboard
toilet | 38-50 66-76 68-84 | wall | white | cistern | Toilets unit
toilet/tankless | 36-44 58-72 42-52 | wall | white | pan | Toilets unit;Bidet
urinal | 34-46 30-40 55-85 | hung 45 | white | urinal | Urinal
bathtub | 138-165 70-82 38-56 | wall | white | tub-bath | Bath
shower | 85-130 80-100 185-215 | wall | white | cubicle
shower curtain | 35-130 14-28 160-190 | hung 15 | white | drape
bathroom stall | 85-110 130-155 160-200 | wall | metal | cubicle
bathroom stall door | 55-85 4-7 135-175 | hung 25 | metal | box
toilet paper | 11-16 11-15 11-15 | hung 58 | white | roll
toilet paper dispenser | 26-50 11-16 24-36 | hung 55 | dark | case
paper towel dispenser | 28-37 14-26 32-44 | hung 115 | metal | case
soap dispenser | 10-16 9-13 20-30 | hung 102 | white | case
paper towel roll | 12-16 12-16 24-30 | wall | white | roll
towel | 24-52 6-14 35-90 | hung 75 | white | drape
towel/folded | 24-42 18-30 6-18 | wall | white | cushion
bar | 50-110 7-10 4-7 | hung 85 | metal | rail
scale | 29-36 29-36 4-7 | wall | white | case
plunger | 12-16 12-16 38-52 | wall | dark | plunger | Toilet brush
door | 76-104 10-20 198-215 | inset | wood | shut-door
door/open | 72-94 5-10 196-210 | wall | wood | leaf
doors | 135-200 10-22 198-220 | inset | wood | shut-door
closet doors | 100-180 6-12 198-215 | inset | white | sliding
doorframe | 84-112 13-24 202-218 | inset | white | doorway
window | 72-175 14-32 95-165 | inset 86 | glass | recess
window/wide | 180-380 14-34 105-190 | inset 75 | glass | recess
blinds | 80-220 5-10 90-160 | hung 88 | white | slats
curtain | 55-280 14-30 175-240 | hung 8 | cloth | drape
curtain/short | 45-170 10-24 100-170 | hung 75 | cloth | drape
radiator | 70-210 12-28 42-72 | wall 5 | white | heater | Radiator
fireplace | 110-165 25-50 100-135 | wall | wood | hearth | Fireplace
column | 30-60 30-60 240-280 | free | paint | pillar
stairs | 90-130 120-220 90-170 | wall | wood | steps
picture | 28-100 3-6 30-90 | hung 128 | print | panel
poster | 40-85 1-2 45-95 | hung 115 | print | box
mirror | 50-135 3-6 60-115 | hung 100 | glass | mirror
whiteboard | 120-320 4-12 90-128 | hung 88 | white | board
blackboard | 180-400 5-13 105-130 | hung 88 | dark | board
bulletin board | 85-200 3-6 65-120 | hung 105 | print | panel
clock | 26-38 4-7 26-38 | hung 185 | white | dial
sign | 20-40 2-4 20-45 | hung 135 | print | box
light switch | 8-14 2-3 11-15 | hung 112 | white | box
fire extinguisher | 14-20 13-17 38-58 | hung 70 | bright | flask | Extinguisher
light | 16-55 11-20 14-30 | hung 175 | white | cushion | Wall light
ceiling light | 30-110 25-50 6-25 | overhead 228 | white | cushion
tv | 80-140 7-16 50-84 | hung 112 | dark | box
tv/standing | 68-125 18-30 50-82 | wall | dark | display | TV;TV 16:9
monitor | 44-66 15-24 36-52 | wall | dark | display
laptop | 31-40 26-34 18-25 | wall | dark | notebook | Laptop
keyboard | 38-48 13-19 3-5 | wall | dark | box
mouse | 6-8 10-13 3-5 | wall | dark | cushion
computer tower | 17-23 38-50 36-48 | wall | dark | box
telephone | 18-26 18-24 9-16 | wall | dark | heap
speaker | 17-32 18-32 26-80 | wall | dark | box | Speaker
printer | 40-56 36-50 24-48 | wall | metal | printer | Inkjet printer and scanner
copier | 62-125 60-76 105-124 | wall | white | copier
projector | 30-42 24-34 10-16 | wall | white | case | Video projector
paper cutter | 38-50 45-62 7-13 | wall | metal | tray
lamp | 26-42 26-42 42-72 | wall | white | shade | Little lamp;Lamp
lamp/desk | 15-26 25-42 38-58 | wall | metal | anglepoise | Desk lamp
lamp/floor | 30-48 30-48 140-182 | wall | white | standard | Lamp
fan | 30-50 18-32 40-95 | either | white | fan | Table fan
piano | 140-158 52-66 105-130 | wall | dark | upright | Upright piano
guitar | 34-42 14-28 92-105 | wall | wood | guitar | Electric guitar
pillow | 48-76 34-52 14-26 | wall | cloth | cushion
pillow/upright | 40-68 22-36 32-48 | wall | cloth | leaning
blanket | 55-130 40-80 12-30 | wall | cloth | crumpled
clothes | 35-70 28-52 10-30 | either | cloth | crumpled
clothes/hung | 38-110 18-48 65-120 | hung 62 | cloth | garments | Hanging clothes
jacket | 38-56 16-28 60-88 | hung 95 | cloth | garments | Jacket
hat | 22-32 20-28 10-17 | wall | cloth | heap | Hat;Cap
shoes | 20-32 26-32 8-14 | either | dark | pair | Sneakers;Slippers
backpack | 32-46 24-38 32-50 | either | dark | rucksack | Backpack
bag | 26-48 18-34 20-44 | either | cloth | heap rucksack | Handbag
suitcase | 38-52 22-34 52-76 | either | dark | case | Suitcase
suitcase/lying | 55-80 38-55 20-32 | either | dark | case
trash can | 27-42 21-32 28-46 | wall | dark | pail oblong-bin | Dustbin
trash can/tall | 36-60 28-52 58-92 | wall | metal | pail oblong-bin | Residential trashcan
recycling bin | 34-52 25-36 32-74 | wall | bright | oblong-bin | Recycling bin
bucket | 26-35 26-35 25-38 | wall | white | pail
basket | 26-48 20-36 16-32 | wall | wood | oblong-bin pail | Shopping basket
laundry hamper | 38-54 32-48 52-70 | wall | white | pail oblong-bin | Clothes basket
storage bin | 38-68 28-44 22-42 | wall | bright | oblong-bin case
box | 26-62 20-46 16-46 | either | wood | box box carton | Cardboard box;Open cardboard box
tissue box | 13-25 11-14 10-15 | wall | print | box
books | 35-95 17-26 20-30 | wall | print | spines
book | 16-28 20-32 3-12 | wall | print | box
paper | 21-34 28-40 1-5 | wall | white | box
bottle | 7-11 7-11 18-31 | wall | bright | flask
cup | 8-12 8-12 9-14 | wall | white | pail
bowl | 17-28 17-28 7-12 | wall | white | dish
plate | 22-28 22-28 2-4 | wall | white | dish
tray | 34-52 25-36 5-12 | wall | metal | tray
vase | 12-22 12-22 22-45 | wall | bright | jar | Vase
plant | 24-52 24-52 28-62 | wall | leaf | foliage | Plant;Little plant;Spider plant;Flowers
plant/tall | 45-95 45-90 85-175 | wall | leaf | foliage | Ficus;Yucca;Indoor plant;Plant
ball | 20-55 20-55 20-55 | either | bright | sphere
toy | 18-40 15-32 18-42 | either | bright | heap | Teddy bear
cart | 55-105 42-60 80-102 | either | metal | trolley
ladder | 44-58 20-70 120-200 | wall | metal | rungs | Step ladder
bicycle | 150-178 42-60 92-110 | wall | dark | bike | Bicycle;Bike
vacuum cleaner | 28-38 26-38 90-114 | wall | bright | hoover
ironing board | 115-140 32-42 78-92 | either | white | worktable
person | 45-62 30-48 158-184 | free | cloth | figure | Male;Female
object | 10-45 9-32 7-38 | wall | cloth | heap box flask cushion jar case
"""


def _read_kind(line: str) -> tuple[str, Kind]:
    name, sizes, where, palette, shapes, *meshes = line.split(" | ")
    ranges = [[int(end) / 100 for end in text.split("-")] for text in sizes.split()]
    place, _, lift = where.partition(" ")
    return name, Kind(
        label=name.split("/")[0],
        size=tuple(math.sqrt(low * high) for low, high in ranges),
        spreads=tuple(math.log(high / low) / 3 for low, high in ranges),
        shapes=tuple(shapes.split()),
        palette=palette,
        place=place,
        lift=int(lift or 0) / 100,
        meshes=tuple(model for text in meshes for model in text.split(";")),
    )


KINDS = dict(map(_read_kind, _TABLE.strip().split("\n")))

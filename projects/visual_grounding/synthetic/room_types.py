"""What each type of room holds, and what goes with each piece of furniture."""

from typing import NamedTuple


class Companion(NamedTuple):
    """Something that is placed with a piece."""

    kinds: list[str]  # one is chosen each time
    where: str  # as in `placing.place_by`
    counts: tuple[int, ...]  # one is chosen


class RoomType(NamedTuple):
    weight: float  # how often it is chosen
    side: float  # in metres
    contents: list[Companion]


# Groups of kinds, which the tables below name with a star.
_GROUPS = {
    "clutter": "object;object;object;object;bottle;cup;book;paper;box;bag;bowl;tissue box;hat;toy",
    "ornament": "plant;plant;vase;object;object;book;books;basket;speaker;tray",
    "stored": "box;box;storage bin;basket;object;object;books;bag;clothes;towel/folded;bottle",
    "kitchenware": "object;object;bottle;bottle;cup;bowl;plate;toaster;coffee maker;kettle;"
    "dish rack;paper towel roll;tray",
    "toiletry": "bottle;bottle;object;object;cup;tissue box;towel/folded;toilet paper",
    "dropped": "backpack;backpack;bag;shoes;box;clothes;suitcase;suitcase/lying;object;storage bin",
    "oddment": "fan;guitar;ball;toy;cart;ladder;bicycle;vacuum cleaner;ironing board;person;bucket;"
    "folded chair;speaker;basket;laundry hamper;mini fridge;column;stool;plant/tall",
    "fitting": "light switch;sign;clock;light;fire extinguisher;poster;ceiling light;shelf/hung",
    "door": "door;door;door;door;doorframe;doorframe;doorframe;doors",
    "window": "window;window;window/wide",
    "bin": "trash can;trash can;trash can;trash can/tall;trash can/tall;recycling bin",
    "storage": "cabinet;cabinet;cabinet/tall;shelf;shelf;shelf/tall;bookshelf",
    "easy chair": "armchair;armchair;sofa chair;chair/padded",
}

# Each entry is a place, kinds to choose from, and digits for the counts to choose from.
_DESK = (
    "at office chair;office chair;chair;chair/padded 011111, on monitor 0011122, "
    "front keyboard 011, front mouse;laptop;telephone;paper 0112, on lamp/desk;printer;books 0001, "
    "front *clutter 0123, under computer tower;file cabinet;trash can;box 0112, "
    "beside file cabinet;trash can;backpack 001, above shelf/hung;cabinet/upper;whiteboard 0001"
)
_BED = (
    "on pillow;pillow/upright 122344, front blanket;clothes;*clutter 0012, "
    "beside nightstand 0112, above picture 001"
)
_COUCH = (
    "on pillow/upright;pillow/upright;pillow 000123, front blanket;jacket;bag;*clutter 0001, "
    "ahead coffee table;coffee table;ottoman 011, beside end table;end table;lamp/floor 0012, "
    "above picture 0012"
)
_BASE_UNIT = (
    "cover kitchen counter;kitchen counter;counter 1, "
    "above kitchen cabinets/upper;kitchen cabinet/upper;cabinet/upper 0112, "
    "next stove;dishwasher;refrigerator;oven 011"
)
_COUNTER = "sunk sink 011, on microwave 001, on *kitchenware 01234"
_WINDOW = "before curtain;curtain;curtain/short;blinds 00012, below radiator 001"
_TOILET = (
    "beside toilet paper;toilet paper;toilet paper dispenser 0111, beside trash can;plunger;bar 011"
)
_COMPANIONS = {
    "bed": _BED,
    "bed/single": _BED,
    "bed/sideways": "front pillow 12, front blanket;clothes;*clutter 012, beside dresser;desk 01",
    "couch": _COUCH,
    "couch/corner": _COUCH,
    "armchair": "next armchair 001, beside end table 001, on pillow/upright 00001",
    "sofa chair": "next sofa chair 01, ahead coffee table 001",
    "chair": "next chair 00001",
    "chair/padded": "next chair/padded 0001",
    "stool": "next stool 001",
    "table": "around chair;chair;chair/padded 0234468, front *clutter;laptop;plant 00123",
    "table/round": "around chair;chair;chair/padded;stool 02344, front *clutter;plant 0012",
    "table/long": "around chair;chair/padded;office chair 6899, around chair;office chair 048, "
    "front *clutter;telephone;projector 0012",
    "table/side": "at chair;chair/padded 00122, front *clutter 0123, under *stored;trash can 001, "
    "on printer;monitor;microwave;lamp;plant;tv/standing;paper cutter;coffee maker 0112, "
    "next table/side 0001",
    "desk": f"{_DESK}, next desk 001",
    "desk/corner": _DESK,
    "nightstand": "on lamp 011, front *clutter;telephone 012",
    "end table": "on lamp;lamp;plant;telephone 011, front *clutter 01",
    "coffee table": "front *clutter;*ornament 0012",
    "dresser": "on tv/standing;lamp;*ornament 011, above mirror;picture 001, front *clutter 012",
    "tv stand": "on tv/standing 1, on *ornament 01",
    "cabinet": "on printer;microwave;tv/standing;*ornament;box 012, front *clutter 012, "
    "next cabinet 0001, above cabinet/upper;picture 001",
    "cabinet/tall": "on *stored 001, next cabinet/tall 0001",
    "file cabinet": "next file cabinet 001, on *clutter;printer 001",
    "file cabinet/tall": "next file cabinet/tall 01, on *clutter;plant 001",
    "wardrobe": "on *stored;suitcase/lying 001",
    "bookshelf": "in books;books;books;*stored 00358, next bookshelf 001",
    "bookshelf/long": "in books 0099",
    "shelf": "in *stored 0013, on *ornament;*clutter 012",
    "shelf/tall": "in *stored 0246",
    "shelf/hung": "on *ornament;books 012",
    "kitchen cabinets": _BASE_UNIT,
    "kitchen cabinet": _BASE_UNIT,
    "kitchen counter": _COUNTER,
    "counter": f"{_COUNTER}, above paper towel dispenser;soap dispenser 001",
    "kitchen island": "at stool 023, front *kitchenware 012",
    "stove": "above range hood;range hood;kitchen cabinet/upper 01, next kitchen cabinet 01",
    "refrigerator": "on *stored 001",
    "mini fridge": "on microwave;*kitchenware 011",
    "washing machine": "next washing machine;clothes dryer 1, on bottle;basket;clothes 001",
    "clothes dryer": "next clothes dryer 01",
    "bathroom vanity": "sunk sink 11112, above mirror;mirror;bathroom cabinet 011, on *toiletry 0123",
    "sink/hung": "above mirror 011, next sink/hung 001, "
    "beside soap dispenser;paper towel dispenser;trash can/tall 0122",
    "sink/pedestal": "above mirror;bathroom cabinet 011, beside towel;trash can 01",
    "toilet": _TOILET,
    "toilet/tankless": _TOILET,
    "bathtub": "before shower curtain 011, above bar;towel 001",
    "shower": "before shower curtain 01",
    "bathroom stall": "under toilet/tankless 1, hinged bathroom stall door 011, "
    "next bathroom stall 01",
    "doorframe": "hinged door/open 0111",
    "door": "before towel;jacket 00000001",
    "window": f"{_WINDOW}, next window 001",
    "window/wide": _WINDOW,
    "trash can": "next trash can;recycling bin 00001",
    "trash can/tall": "next trash can/tall;recycling bin 001",
    "recycling bin": "next recycling bin;trash can 01",
    "box": "on box 0001, next box 0001",
    "storage bin": "on storage bin 001",
    "picture": "next picture 001",
    "towel": "next towel 001",
    "shoes": "next shoes 01",
    "copier": "beside recycling bin;trash can;box 01",
    "piano": "ahead bench;stool 01, on *ornament 012",
    "fireplace": "on *ornament 012, above picture;tv;mirror 01",
}

# Each room's weight, its side, and its contents in the order that they are placed.
_SHELL = "*door 1112, *window 0112"
_REST = "picture 00123, *bin 0112, *dropped 00123, *oddment 001, *fitting 012"
_ROOMS = {
    "bedroom": (10, 4.0, f"{_SHELL}, bed;bed/single;bed/sideways;bed/sideways;bunk bed 112, "
        "desk 0112, dresser 0112, wardrobe;closet doors 011, *storage 012, chair;*easy chair 01, "
        f"clothes/hung;jacket;towel;mirror 012, laundry hamper 01, *dropped 0123, {_REST}"),
    "hotel room": (6, 4.6, f"{_SHELL}, bed 112, dresser;tv stand 1, desk 011, *easy chair 011, "
        f"couch;ottoman;table/round;mini fridge 012, lamp/floor;mirror;curtain 12, {_REST}"),
    "living room": (11, 4.9, f"{_SHELL}, couch;couch;couch;couch/corner 1122, tv stand;tv 011, "
        "*easy chair 0122, table;table/round;desk 01, *storage 0123, ottoman;stool;end table 012, "
        f"piano;fireplace;stairs;radiator 001, lamp/floor;plant/tall;curtain 012, {_REST}"),
    "lounge": (9, 5.8, f"{_SHELL}, couch 0123, *easy chair 2346, table;table/round 0123, "
        "coffee table;ottoman;bench;end table 123, tv;whiteboard;bulletin board 01, "
        f"plant/tall;radiator;column;vending machine;water cooler;*storage 012, {_REST}"),
    "office": (14, 4.6, f"{_SHELL}, desk;desk;desk;desk/corner;table/side 12345, whiteboard 011, "
        "*storage 0123, file cabinet;file cabinet/tall 012, table/round;table;couch 001, "
        f"chair;office chair;chair/padded 0123, box 0013, jacket;bulletin board 001, {_REST}"),
    "meeting room": (9, 5.2, f"{_SHELL}, table/long;table/long;table 1, table;table/side 012, "
        "whiteboard;whiteboard;blackboard 012, tv 01, chair;chair/padded;office chair 0246, "
        f"*storage;radiator 012, {_REST}"),
    "classroom": (6, 6.2, f"{_SHELL}, table;table;table/round 3456, blackboard;whiteboard 12, "
        f"table/side;desk 012, chair 0369, *storage;radiator 012, {_REST}"),
    "library": (3, 5.2, f"{_SHELL}, bookshelf/long 123, bookshelf 123, table;table/side 012, "
        f"*easy chair;stool;cart 012, {_REST}"),
    "kitchen": (10, 3.9, "*door 011, kitchen cabinets 112, kitchen cabinet 012, refrigerator 011, "
        "stove 01, *window 01, table;table/round;kitchen island 011, *storage;stool 012, "
        f"*bin 12, towel;water cooler;paper towel dispenser 001, {_REST}"),
    "bathroom": (9, 2.3, "bathtub;bathtub;shower 0111, *door 1, toilet 1, "
        "bathroom vanity;bathroom vanity;sink/pedestal;sink/hung 1, towel 0123, trash can 011, "
        "window;picture;shelf/hung;bathroom cabinet;bar 012, scale;basket;*toiletry;shelf 012"),
    "washroom": (3, 3.3, "bathroom stall;toilet/tankless 12, *door 1, sink/hung;counter 12, "
        "urinal 002, mirror 01, trash can/tall 12, paper towel dispenser;soap dispenser 12, bar 01"),
    "copy room": (4, 3.6, f"{_SHELL}, copier 112, kitchen cabinets;counter;table/side 12, "
        f"*storage 123, *bin 123, box 024, bulletin board;cabinet/upper 012, {_REST}"),
    "utility room": (3, 3.2, "*door 12, washing machine 012, shelf/tall;*storage 123, "
        "clothes/hung 012, *dropped 246, *oddment 123, sink/hung;table/side 01, *bin 01"),
    "hallway": (3, 3.6, "*door 234, *window 01, bench;*storage;table/side;stairs 012, "
        f"bulletin board;radiator;water cooler;jacket 012, {_REST}"),
}  # fmt: skip


def _read_entry(where: str, text: str) -> Companion:
    names, _, counts = text.rpartition(" ")
    groups = [
        _GROUPS[name[1:]].split(";") if name[0] == "*" else [name] for name in names.split(";")
    ]
    # Each name is equally likely, however large the group that it stands for.
    longest = max(map(len, groups))
    kinds = [group[index % len(group)] for group in groups for index in range(longest)]
    return Companion(kinds, where, tuple(map(int, counts)))


COMPANIONS = {
    kind: [_read_entry(*entry.split(" ", 1)) for entry in text.split(", ")]
    for kind, text in _COMPANIONS.items()
}
ROOMS = {
    name: RoomType(weight, side, [_read_entry("", entry) for entry in text.split(", ")])
    for name, (weight, side, text) in _ROOMS.items()
}

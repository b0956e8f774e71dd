"""What rooms hold, how large it usually is, and what goes with what."""

from typing import NamedTuple


class Kind(NamedTuple):
    size: tuple[float, float, float]  # width, depth and height
    shape: str
    palette: str  # a key of `PALETTES`; in simple rooms, names of `PLAIN_COLORS`
    place: str = "wall"  # against a "wall", "free", or "hung" on a wall
    lift: float = 0.0  # the height of its underside, if hung
    stretch: float = 0.12  # the standard deviation of the log of its width


PALETTES = {
    "wood": ((120, 85, 55), (150, 115, 75), (75, 50, 35), (45, 38, 34), (185, 175, 155)),
    "cloth": (
        (45, 42, 42), (60, 55, 55), (100, 95, 88), (95, 70, 50), (150, 130, 105), (55, 70, 105),
        (115, 50, 45), (80, 100, 65), (180, 170, 155),
    ),
    "white": ((195, 188, 172), (175, 168, 152), (205, 203, 198)),
    "dark": ((35, 34, 35), (50, 48, 48), (70, 68, 66)),
    "metal": ((190, 185, 172), (120, 116, 108), (48, 46, 45)),
    "glass": ((190, 195, 195), (60, 62, 65), (140, 135, 120)),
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

KINDS = {
    "chair": Kind((0.52, 0.54, 0.85), "chair", "cloth", "free", stretch=0.07),
    "office chair": Kind((0.6, 0.6, 0.95), "office chair", "dark", "free", stretch=0.07),
    "armchair": Kind((0.82, 0.8, 0.82), "sofa", "cloth", "free"),
    "stool": Kind((0.42, 0.42, 0.62), "stool", "wood", "free"),
    "couch": Kind((1.9, 0.9, 0.85), "sofa", "cloth", stretch=0.22),
    "ottoman": Kind((0.7, 0.6, 0.43), "box", "cloth", "free"),
    "table": Kind((1.35, 0.85, 0.75), "table", "wood", "free", stretch=0.35),
    "coffee table": Kind((1.0, 0.6, 0.45), "table", "wood", "free", stretch=0.2),
    "end table": Kind((0.55, 0.55, 0.55), "table", "wood"),
    "desk": Kind((1.45, 0.72, 0.76), "desk", "wood", stretch=0.22),
    "bed": Kind((1.45, 2.05, 0.98), "bed", "cloth", stretch=0.22),
    "nightstand": Kind((0.55, 0.45, 0.62), "box", "wood"),
    "dresser": Kind((1.0, 0.52, 0.92), "box", "wood", stretch=0.25),
    "cabinet": Kind((0.95, 0.52, 1.3), "box", "wood", stretch=0.35),
    "file cabinet": Kind((0.44, 0.58, 0.68), "box", "metal"),
    "bookshelf": Kind((1.0, 0.35, 1.8), "shelves", "wood", stretch=0.3),
    "shelf": Kind((0.95, 0.38, 1.0), "shelves", "wood", stretch=0.3),
    "kitchen cabinet": Kind((1.3, 0.62, 0.9), "box", "wood", stretch=0.4),
    "kitchen cabinets": Kind((1.5, 0.36, 0.8), "box", "wood", "hung", 1.4, 0.4),
    "refrigerator": Kind((0.78, 0.72, 1.7), "box", "metal"),
    "stove": Kind((0.76, 0.68, 1.12), "stove", "metal", stretch=0.05),
    "microwave": Kind((0.55, 0.38, 0.32), "box", "metal"),
    "sink": Kind((0.55, 0.45, 0.2), "basin", "white", "hung", 0.68),
    "bathroom vanity": Kind((1.1, 0.56, 0.8), "box", "wood", stretch=0.3),
    "toilet": Kind((0.45, 0.72, 0.78), "toilet", "white", stretch=0.06),
    "bathtub": Kind((1.5, 0.76, 0.48), "basin", "white", stretch=0.06),
    "door": Kind((0.92, 0.1, 2.03), "box", "wood", stretch=0.15),
    "window": Kind((1.3, 0.2, 1.25), "framed", "glass", "hung", 0.8, 0.4),
    "curtain": Kind((1.4, 0.22, 1.95), "folds", "cloth", "hung", 0.2, 0.45),
    "picture": Kind((0.6, 0.04, 0.55), "box", "cloth", "hung", 1.25, 0.4),
    "mirror": Kind((0.8, 0.04, 0.85), "box", "glass", "hung", 1.0, 0.3),
    "whiteboard": Kind((2.0, 0.05, 1.15), "box", "white", "hung", 0.9, 0.3),
    "radiator": Kind((1.1, 0.2, 0.6), "folds", "white", stretch=0.35),
    "towel": Kind((0.4, 0.1, 0.55), "folds", "white", "hung", 0.75, 0.25),
    "tv": Kind((0.95, 0.2, 0.62), "screen", "dark", "hung", 1.0, 0.2),
    "monitor": Kind((0.54, 0.2, 0.44), "screen", "dark"),
    "printer": Kind((0.5, 0.45, 0.36), "box", "metal"),
    "lamp": Kind((0.36, 0.36, 0.58), "lamp", "white"),
    "pillow": Kind((0.58, 0.38, 0.26), "soft", "cloth"),
    "trash can": Kind((0.36, 0.3, 0.44), "bin", "metal", stretch=0.2),
    "box": Kind((0.45, 0.35, 0.3), "box", "wood", stretch=0.25),
    "backpack": Kind((0.42, 0.34, 0.42), "soft", "cloth"),
    "suitcase": Kind((0.48, 0.3, 0.65), "box", "dark"),
    "plant": Kind((0.45, 0.45, 0.7), "plant", "cloth", stretch=0.3),
    # Clutter, which has no class and which no sentence names.
    "object": Kind((0.26, 0.2, 0.18), "heap", "cloth", stretch=0.5),
}

# Furniture placed with a kind: the companion's kind, where it goes, and counts to choose from.
Companion = tuple[str, str, tuple[int, ...]]
_CLUTTER = ("object", "on", (0, 0, 1, 2, 3))
COMPANIONS: dict[str, list[Companion]] = {
    "bed": [("pillow", "on", (0, 1, 2, 2, 4)), ("nightstand", "beside", (0, 1, 2)),
            ("picture", "above", (0, 0, 1)), ("object", "on", (0, 1))],
    "couch": [("pillow", "on", (0, 0, 1, 2, 3)), ("coffee table", "ahead", (0, 1)),
              ("end table", "beside", (0, 0, 1, 2)), ("picture", "above", (0, 0, 1, 2))],
    "table": [("chair", "around", (0, 2, 3, 4, 4, 6, 8)), ("object", "on", (0, 0, 1, 2))],
    "desk": [("office chair", "at", (0, 1, 1)), ("chair", "at", (0, 0, 1)),
             ("monitor", "on", (0, 1, 1, 2)), ("lamp", "on", (0, 0, 0, 1)), _CLUTTER,
             ("file cabinet", "beside", (0, 0, 0, 1)), ("trash can", "beside", (0, 0, 0, 1))],
    "armchair": [("armchair", "beside", (0, 0, 1)), ("end table", "beside", (0, 0, 1))],
    "nightstand": [("lamp", "on", (0, 1)), ("object", "on", (0, 1))],
    "end table": [("lamp", "on", (0, 0, 1)), ("plant", "on", (0, 0, 0, 1))],
    "coffee table": [_CLUTTER],
    "dresser": [("tv", "on", (0, 0, 1)), ("mirror", "above", (0, 0, 0, 1)), _CLUTTER],
    "cabinet": [("box", "on", (0, 0, 0, 1)), ("printer", "on", (0, 0, 0, 0, 1)), _CLUTTER],
    "shelf": [_CLUTTER],
    "kitchen cabinet": [("sink", "sunk", (0, 0, 1)), ("kitchen cabinets", "above", (0, 1, 1)),
                        ("microwave", "on", (0, 0, 1)), ("stove", "beside", (0, 0, 1)), _CLUTTER],
    "bathroom vanity": [("sink", "sunk", (1,)), ("mirror", "above", (0, 1, 1)), _CLUTTER],
    "trash can": [("trash can", "beside", (0, 0, 0, 1))],
    "radiator": [("window", "above", (0, 1))],
}  # fmt: skip

# Each room's usual side in metres, and the most of each kind that it holds.
_ANYWHERE = {"door": 2, "window": 2, "picture": 2, "trash can": 2, "object": 4}
ROOMS = {
    "bedroom": (4.2, {"bed": 2, "desk": 1, "dresser": 2, "cabinet": 1, "curtain": 2, "shelf": 1,
                      "armchair": 1, "backpack": 2, "suitcase": 1, "box": 1, **_ANYWHERE}),
    "living room": (5.2, {"couch": 3, "armchair": 3, "table": 1, "bookshelf": 2, "cabinet": 2,
                          "tv": 1, "ottoman": 1, "stool": 2, "plant": 2, "curtain": 2,
                          **_ANYWHERE}),
    "lounge": (6.2, {"couch": 3, "armchair": 5, "coffee table": 2, "table": 2, "chair": 2,
                     "radiator": 1, "plant": 1, **_ANYWHERE}),
    "office": (4.8, {"desk": 4, "whiteboard": 1, "bookshelf": 2, "cabinet": 2, "file cabinet": 2,
                     "shelf": 1, "radiator": 1, "box": 3, "backpack": 1, "chair": 2, **_ANYWHERE}),
    "meeting room": (5.4, {"table": 3, "whiteboard": 2, "chair": 4, "office chair": 2, "tv": 1,
                           "radiator": 1, "cabinet": 1, **_ANYWHERE}),
    "kitchen": (3.9, {"kitchen cabinet": 4, "refrigerator": 1, "stove": 1, "table": 1, "stool": 2,
                      "towel": 1, "shelf": 1, **_ANYWHERE}),
    "bathroom": (2.6, {"bathroom vanity": 1, "toilet": 1, "bathtub": 1, "door": 1, "towel": 4,
                       "curtain": 1, "sink": 1, "trash can": 1, "picture": 1, "object": 2}),
}  # fmt: skip

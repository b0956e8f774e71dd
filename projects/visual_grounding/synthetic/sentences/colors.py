"""What people call the colours of scanned objects."""

from random import Random

import numpy as np

# Each colour's lightness, two tints and prior weight. The tints are red - blue, and green - their
# mean, both over the lightness. Scans are dim and yellowish.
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


def color_names(colors: np.ndarray, rng: np.random.Generator | None) -> list[str]:
    """Name (K, 3) RGB colours. With `rng`, sample the name, as people disagree on close cases."""
    logits, names = _logits(colors), list(_COLORS)
    noise = 0 if rng is None else rng.gumbel(size=logits.shape)
    return [names[index] for index in (logits + noise).argmax(1)]


def clear_color_names(colors: np.ndarray) -> tuple[list[str], list[set[str]]]:
    """Return each colour's likeliest name, and all the names that someone might give it."""
    names = np.array(list(_COLORS))
    return color_names(colors, None), [set(names[row > row.max() - 2]) for row in _logits(colors)]


def _logits(colors: np.ndarray) -> np.ndarray:
    (red, green, blue), lightness = colors.T[..., None], colors.mean(1, keepdims=True) + 8
    lightnesses, warmths, greens, priors = _COLOR_TABLE.T
    distances = (np.log(lightness / lightnesses) / 0.36) ** 2 + (
        ((red - blue) / lightness - warmths) / 0.17
    ) ** 2
    distances += (((green - (red + blue) / 2) / lightness - greens) / 0.07) ** 2
    return np.log(priors) - distances / 2


def shade(color: str, rng: Random) -> str:
    """Sample a word for this colour, such as "beige" for "tan"."""
    return rng.choice(_SHADES.get(color, (color,) * 6 + (f"dark {color}", f"light {color}")))

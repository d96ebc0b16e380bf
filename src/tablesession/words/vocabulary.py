"""The words that the language keeps for itself."""

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")

ABILITY_WORDS = {ability: ability for ability in ABILITIES} | {
    "strength": "str",
    "dexterity": "dex",
    "agility": "dex",
    "constitution": "con",
    "toughness": "con",
    "intelligence": "int",
    "intellect": "int",
    "wisdom": "wis",
    "wits": "wis",
    "charisma": "cha",
    "persona": "cha",
}

UNITS = ("rounds", "turns", "minutes", "hours", "days", "weeks", "seconds")

# These never match part of a name: with a character called Strider, `check str` is a Strength check.
KEYWORDS = frozenset(
    {*ABILITY_WORDS, *UNITS}
    | {"vs", "using", "total", "until", "after", "before", "every", "through", "quick", "sum"}
    | {"party", "foes", "ally", "bonus", "penalty", "dc", "idiom", "unready", "harder", "easier"}
    | {"easy", "standard", "difficult", "very", "arduous", "average", "impossible", "effortless"}
)

ARTICLES = ("the", "a", "an")
SMALL_WORDS = (*ARTICLES, "for", "with", "in", "to")

PRONOUNS = ("he", "she", "it", "they", "him", "her", "them")
POSSESSIVES = ("his", "her", "their", "its")

JOURNEYS = ("journey", "trip", "march", "voyage", "ride", "trek")

# What stands in a list that is empty.
NOTHING = ("", "none", "nothing", "nil", "-", "n/a")

# Between the items of a list.
SEPARATORS = (",", "and", "&")

SECRET_WORDS = ("secret", "secretly", "hidden")

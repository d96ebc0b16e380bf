"""The usual words for weapons and gear, by which they are known with no key before them."""

from tablesession.words.english import singular

_WEAPONS = (
    *("sword", "axe", "bow", "mace", "hammer", "dagger", "knife", "spear", "staff", "club", "sling"),
    *("flail", "lance", "pike", "halberd", "javelin", "rapier", "scimitar", "dart", "whip", "cudgel"),
    *("polearm", "morningstar", "maul", "glaive", "trident", "sabre", "saber", "pistol", "rifle"),
)
_BODY_PARTS = (
    *("bite", "claw", "horn", "tail", "beak", "talon", "tusk", "hoof", "hooves", "sting", "tentacle"),
    *("slam", "gore", "kick", "fist", "touch"),
)
_ARMOUR = ("shield", "mail", "plate", "leather", "armour", "armor")
_GEAR = (
    *(*_ARMOUR, "chain", "helmet", "rope", "lantern"),
    *("backpack", "tinderbox", "torch", "symbol", "tools", "lockpicks", "spellbook", "crowbar", "waterskin"),
)
_SUPPLIES = ("ration", "arrow", "bolt", "oil", "spike", "token", "candle")
_VALUABLES = (
    *("potion", "scroll", "gem", "ring", "wand", "key", "coin", "flask", "vial", "map", "amulet", "book"),
    *("opal", "ruby", "emerald", "diamond", "sapphire", "pearl", "jewel", "necklace", "crown", "idol"),
    *("chalice", "goblet", "censer", "cloak", "purse"),
)
# These start the name of a weapon, and end nobody's own.
WEAPON_ADJECTIVES = (
    *("short", "long", "great", "battle", "war", "hand", "light", "heavy", "bastard", "two-handed"),
    *("silver", "magic", "throwing", "morning", "pole"),
)


def is_a_weapon_word(word: str) -> bool:
    return word != "elbow" and word.endswith(_WEAPONS)


def is_a_natural_weapon(word: str) -> bool:
    return word in _BODY_PARTS or word.removesuffix("s") in _BODY_PARTS


def is_an_arm(word: str) -> bool:
    return is_a_weapon_word(singular(word)) or is_a_natural_weapon(word)


def is_a_gear_word(word: str) -> bool:
    noun = singular(word)
    is_small = noun in _SUPPLIES or is_a_valuable(noun)
    return word.endswith(_GEAR) or noun.endswith(_GEAR) or is_small or is_a_weapon_word(word)


def is_a_valuable(noun: str) -> bool:
    return noun in _VALUABLES


def may_have_a_plus(word: str) -> bool:
    return is_a_weapon_word(word) or word.endswith((*_ARMOUR, "ring"))

"""The labels that books put before a monster's numbers. A new style of book is a few more spellings."""

import re

from msgspec import Struct

from tablesession.words.vocabulary import ABILITY_WORDS


class Label(Struct, frozen=True):
    """A label counts after a comma or a colon. Amid other words, it needs a value that looks right."""

    key: str
    spellings: str  # between bars, in lower case
    looks: str = r"[-+]?\d"  # a pattern for how the value starts
    is_a_list: bool = False  # a comma does not end its value
    always_looks_so: bool = False  # its spellings have other meanings too


FIVE_SAVES = r"D ?\d+,? W ?\d+,? P ?\d+"  # how D12 W13 P14 B15 S16 starts
BARE_ARMOUR = ("armor", "armour")  # in some games it is no armour class

_CAPITALS_ONLY = r"(?!)"  # no value looks right, so amid other words the label needs its capital
_MODIFIER = r"[-+] ?\d+(?!\d*d\d)"  # a signed number, and no dice
_SAVES = r"[-+]?\d|[A-Za-z]{1,2} ?\d|N[MH]\b|(?i:as |fort|ref|will|str|dex|con|int|wis|cha|normal|fighter)"

LABELS = (
    Label("ac", "ac|a.c.|armor class|armour class|armor|armour"),
    Label("aac", "aac|ascending ac"),
    Label("hd", "hd|h.d.|hit dice|hit die", r"[\d½¼]|d\d"),
    Label("hp", "hp|h.p.|hps|hit points|htk", r"\d"),
    Label(
        "attacks",
        "att|atk|atks|atts|at|#at|#att|#atk|#attacks|# at|# att|# attacks|attack|attacks|no. of attacks"
        "|no. attacks|no of attacks|number of attacks",
        r"\d",
        is_a_list=True,
    ),
    # A lone D is Dexterity before a sign, and otherwise damage.
    Label("bonuses.dex", "d", _MODIFIER, always_looks_so=True),
    Label(
        "damage", "d|dam|dmg|dg|damage|damage/attack|damage/attacks|dmg/att|d/a", r"\d|d\d", is_a_list=True
    ),
    Label("thac0", "thac0|thaco|thac∅|thacø|to hit ac 0|to hit ac0"),
    Label("to_hit", "to hit|to-hit|ab|bhb|attack bonus"),
    Label("base_attack", "bab|base attack|base atk"),
    Label("saves", "sv|save|saves|save as|saving throw|saving throws|st", _SAVES, is_a_list=True),
    Label("morale", "ml|morale|mor"),
    Label("initiative", "init|initiative"),
    Label("level", "lv|lvl|level", r"\d+(?! [a-z])"),
    Label("rolled", "rolled", r"[,;]|$", always_looks_so=True),
    Label("xp", "xp|exp|x.p.|xp value|x.p. value|xpv|experience|experience points", r"\d"),
    Label(
        "challenge",
        "cl/xp|hde/xp|lvl/xp|challenge level/xp|level/xp|level/xp value|level/x.p. value|cr|challenge",
    ),
    Label("bonuses.str", "s", _MODIFIER, always_looks_so=True),
    Label("bonuses.con", "c", _MODIFIER, always_looks_so=True),
    Label("bonuses.int", "i", _MODIFIER, always_looks_so=True),
    Label("bonuses.wis", "w", _MODIFIER, always_looks_so=True),
    Label("bonuses.cha", "ch|x|z", _MODIFIER, always_looks_so=True),
    *(Label(ability, word) for word, ability in ABILITY_WORDS.items()),
    Label("note", "mv|move|movement|speed", r"\d|near|close|double", is_a_list=True),
    Label(
        "note",
        "al|align|alignment|na|number appearing|number encountered|no. appearing|no. app|no. enc."
        "|no. encountered|treasure type",
        "[A-Z0-9]",
    ),
    Label(
        "note", "mr|act|crit|sz|size|hc|hoard class|cl|frequency|% in lair|proficiency bonus|magic resistance"
    ),
    Label(
        "note",
        "sa|sd|sp|sq|special|special attacks|special defenses|special defences|special abilities"
        "|senses|languages|gear|immunities|resistances|vulnerabilities|damage immunities"
        "|damage resistances|damage resistance|damage vulnerabilities|condition immunities|skills"
        "|regenerates|regeneration",
        _CAPITALS_ONLY,
        is_a_list=True,
    ),
)


def _by_spelling() -> dict[str, list[Label]]:
    found: dict[str, list[Label]] = {}
    for label in LABELS:
        for spelling in label.spellings.split("|"):
            found.setdefault(spelling, []).append(label)
    return found


BY_SPELLING = _by_spelling()
ANY_SPELLING = "|".join(map(re.escape, sorted(BY_SPELLING, key=len, reverse=True)))

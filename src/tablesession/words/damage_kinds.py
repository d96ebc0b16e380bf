"""The kinds of damage that a creature may resist, such as fire."""

import re

DAMAGE_KINDS = (
    *("bludgeoning", "crushing", "piercing", "slashing"),
    *("acid", "cold", "fire", "frost", "heat", "lightning", "shock", "thunder"),
    *("force", "holy", "necrotic", "poison", "psychic", "radiant"),
)
ANY_KIND = f"(?:{'|'.join(DAMAGE_KINDS)})"  # for patterns


def kinds_in(text: str) -> set[str]:
    """A fireball is fire."""
    words = re.findall(r"[a-z]+", text.lower())
    return {re.sub(r"(?:ball|bolt)$", "", word) for word in words}.intersection(DAMAGE_KINDS)


def is_only_a_kind(cause: str) -> bool:
    """`fire` and `dragon fire` surely name the kind of damage, where `fire beetle` may not."""
    words = cause.lower().removesuffix(" breath").split()
    return bool(words) and bool(kinds_in(words[-1]))

"""The kinds of damage that a creature may resist, such as fire."""

import re

DAMAGE_KINDS = (
    *("bludgeoning", "crushing", "piercing", "slashing"),
    *("acid", "cold", "fire", "frost", "heat", "lightning", "shock", "thunder"),
    *("force", "holy", "necrotic", "poison", "psychic", "radiant"),
)


def kinds_in(text: str) -> set[str]:
    """A fireball is fire."""
    words = re.findall(r"[a-z]+", text.lower())
    return {re.sub(r"(?:ball|bolt)$", "", word) for word in words}.intersection(DAMAGE_KINDS)

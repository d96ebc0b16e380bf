"""Keeping treasure and XP on offer while they are handed out."""

from collections.abc import Sequence

_HANDING_OUT = ("split", "gain")


def still_to_hand_out(offers: Sequence[str], line: str) -> list[str]:
    """Spoils take several lines, so taking one leaves the others on offer. Its bearer may be changed."""
    if not line.startswith(_HANDING_OUT):
        return []
    spoils = [offer for offer in offers if offer.startswith(_HANDING_OUT)]
    if line in spoils:
        return [offer for offer in spoils if offer != line]
    return [offer for offer in spoils if _what(offer) not in line]


def _what(offer: str) -> str:
    """The name of the coin or the thing."""
    if offer.endswith('"'):
        return offer.split('"')[-2]
    return offer.split()[-1]

"""How whoever holds a seat is named on the wire."""

from facedown.domain.models import Occupant
from facedown.protocol.responses import Named, Opponent


def named(occupant: Occupant) -> Named:
    told: Named = {"name": occupant.name, "bot": occupant.bot}
    if occupant.declared_bot:
        told["declared_bot"] = True
    return told


def opponent_info(occupant: Occupant) -> Opponent:
    return {"id": occupant.id, **named(occupant)}

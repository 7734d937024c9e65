"""What a card is worth, and who is left after an attack."""

from facedown.engine.cards import RANKS
from facedown.games.strategery.wire import Outcome, Rule

VALUES = {rank: value for value, rank in enumerate(RANKS, 1)}
SLAIN_FROM = 13


def combat(attacker: str, attack: int, defender: str, defence: int) -> tuple[Outcome, Rule]:
    """Takes each piece's rank, and its value with its 3s. The first rule that applies decides."""
    if attacker in "AJ":
        return "wins", "strikes"
    if defender == "A":
        return "wins", "ace_defends"
    if attacker == "2" and defence >= SLAIN_FROM:
        return "wins", "slays"
    if defender == "2" and attack >= SLAIN_FROM:
        return "loses", "slays"
    if attack == defence:
        return "both", "equal"
    return "wins" if attack > defence else "loses", "higher"

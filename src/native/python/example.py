"""Plays two rounds, with a save and a load between them."""

import json
from pathlib import Path

from turn_undead import TurnUndead

SAVE_PATH = Path("save.json")
PRIESTS = [{"id": "1", "level": 6, "alignment": "LG"}, {"id": "2", "level": 10, "alignment": "CE"}]
TARGETS = [{"id": "101", "name": "Skeleton"}, {"id": "102", "name": "Wight"}, {"id": "103", "name": "Spectre"}]


def play_round(engine, round_number, state):
    """Resolve one priest's attempt, print each creature's behavior, and return the new state."""
    at = 60 * round_number
    attempt = {
        "ruleSet": "adnd2e",
        "priest": PRIESTS[round_number - 1],
        "targets": TARGETS,
        "encounter": state["encounter"],
        "at": at,
    }
    response = engine.call_method(
        "unified.attempt", attempt=attempt, dice=state["dice"], eventId=f"round-{round_number}"
    )
    snapshot = engine.call_method("getEncounterSnapshot", encounter=response["encounter"], at=at)
    for target in snapshot["targets"]:
        print(f"round {round_number}: {target['id']} {target['behavior']}")
    return {"dice": response["dice"], "encounter": response["encounter"]}


with TurnUndead() as engine:
    state = {"dice": engine.call_method("seededDice", seed="crypt"), "encounter": engine.call_method("emptyEncounter")}
    SAVE_PATH.write_text(json.dumps(play_round(engine, 1, state)))
    play_round(engine, 2, json.loads(SAVE_PATH.read_text()))

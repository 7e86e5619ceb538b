## Plays two rounds, with a save and a load between them.
extends Node

const SAVE_PATH := "user://save.json"
const PRIESTS: Array[Dictionary] = [
	{"id": 1, "level": 6, "alignment": "LG"},
	{"id": 2, "level": 10, "alignment": "CE"},
]
const TARGETS: Array[Dictionary] = [
	{"id": 101, "name": "Skeleton"},
	{"id": 102, "name": "Wight"},
	{"id": 103, "name": "Spectre"},
]

var engine := TurnUndead.new()


func _ready() -> void:
	var state := {
		"dice": engine.call_method("seededDice", {"seed": "crypt"}),
		"encounter": engine.call_method("emptyEncounter"),
	}
	state = play_round(1, state)
	FileAccess.open(SAVE_PATH, FileAccess.WRITE).store_string(JSON.stringify(state))
	play_round(2, JSON.parse_string(FileAccess.get_file_as_string(SAVE_PATH)))
	get_tree().quit()


## Resolves one priest's attempt, prints each creature's behavior, and returns the new state.
func play_round(round_number: int, state: Dictionary) -> Dictionary:
	var at := 60 * round_number
	var attempt := {
		"ruleSet": "adnd2e",
		"priest": PRIESTS[round_number - 1],
		"targets": TARGETS,
		"encounter": state.encounter,
		"at": at,
	}
	var response: Dictionary = engine.call_method(
		"unified.attempt", {"attempt": attempt, "dice": state.dice, "eventId": "round-%d" % round_number}
	)
	var snapshot: Dictionary = engine.call_method(
		"getEncounterSnapshot", {"encounter": response.encounter, "at": at}
	)
	for target: Dictionary in snapshot.targets:
		print("round %d: %s %s" % [round_number, target.id, target.behavior])
	return {"dice": response.dice, "encounter": response.encounter}

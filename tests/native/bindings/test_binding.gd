## Prints what the binding returns as JSON, for bindings.external.test.ts to compare.
extends SceneTree


func _init() -> void:
	var engine := TurnUndead.new()
	# A RefCounted's instance id is beyond 2^53, so a float cannot hold it.
	var ids := [engine.get_instance_id(), 7, "7", "#07", "骨 🕯"]
	var attempt := {
		ruleSet = "adnd2e",
		priest = {id = 1, level = 14},
		targets = ids.map(func(id: Variant) -> Dictionary: return {id = id, name = "Skeleton"}),
		at = 0.5,
	}
	var rolls := [{purpose = "check", total = 20}, {purpose = "pool", total = 12}]
	var response: Dictionary = engine.call_method("unified.attempt", {attempt = attempt, rolls = rolls, eventId = 5})
	var saved_encounter: Dictionary = JSON.parse_string(JSON.stringify(response.encounter))
	var snapshot: Dictionary = engine.call_method("getEncounterSnapshot", {encounter = saved_encounter, at = 1})
	var saved_result: Dictionary = JSON.parse_string(JSON.stringify(response.result))
	# The game's own JSON has rounded the instance id.
	saved_result.targets.pop_front()
	var summary: Dictionary = engine.call_method("summarizeTurning", {result = saved_result})
	var undone_encounter: Dictionary = engine.call_method("undoEvent", {encounter = saved_encounter, eventId = 5})

	var thread := Thread.new()
	thread.start(engine.call_method.bind("parseHitDice", {text = "4+3"}))
	var report := {
		thread_result = var_to_str(thread.wait_to_finish()),
		has_same_result_ids = response.result.targets.map(get_id) == ids,
		has_same_snapshot_ids = snapshot.targets.map(get_id) == ids,
		priest_id = var_to_str(summary.priestId),
		check_roll = var_to_str(response.result.check.roll),
		undone_targets = engine.call_method("getEncounterSnapshot", {encounter = undone_encounter, at = 1}).targets,
		error_result = engine.call_method("requiredRoll", {"effect": "turn", "turningLevel": 7, "class": "XI"}),
		error_code = engine.last_error.code,
		null_result = engine.call_method("parseCreature", {text = "Goblin"}),
		last_error = engine.last_error,
		variant_call = JSON.parse_string(TurnUndeadHandle.new().call("handle_rpc", "[]")).error.code,
	}
	print(JSON.stringify(report))
	quit()


func get_id(target: Dictionary) -> Variant:
	return target.id

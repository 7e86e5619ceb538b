class_name TurnUndead
extends RefCounted
## The turn-undead rules engine. Use an instance from one thread at a time.
##
## An id may be an int, such as an instance id, and is returned as the same int.
## Every whole number in a result is an int, although Godot's JSON parses it as a float.

## The engine's ids are strings. This prefix distinguishes the int 7 from the String "7".
const _INT_ID_PREFIX := "#"

## The JSON-RPC error of the last call, with [code]code[/code], [code]message[/code] and
## possibly [code]data[/code]. It is empty after a call that succeeded.
var last_error := {}

var _handle := TurnUndeadHandle.new()


## Returns the result of the JSON-RPC method [param method].
## On failure, pushes an error, sets [member last_error] and returns [code]null[/code].
func call_method(method: String, params := {}) -> Variant:
	var request := {"jsonrpc": "2.0", "id": 1, "method": method, "params": _convert_value(params, _encode_scalar)}
	var response_json := _handle.handle_rpc(JSON.stringify(request, "", false, true))
	var response: Dictionary = _convert_value(JSON.parse_string(response_json), _decode_scalar)
	last_error = response.get("error", {})
	if last_error:
		push_error("%s: %s" % [method, last_error.message])
	return response.get("result")


## Returns a deep copy of [param value] with [param convert_scalar] applied to each scalar.
static func _convert_value(value: Variant, convert_scalar: Callable, key := "") -> Variant:
	if value is Dictionary:
		var dictionary := {}
		for item_key: Variant in value:
			dictionary[item_key] = _convert_value(value[item_key], convert_scalar, str(item_key))
		return dictionary
	if value is Array:
		var array := []
		for item: Variant in value:
			array.append(_convert_value(item, convert_scalar))
		return array
	return convert_scalar.call(value, key == "id" or key.ends_with("Id"))


## An int id is a float after the game has saved and loaded it as JSON.
static func _encode_scalar(value: Variant, is_id: bool) -> Variant:
	return _INT_ID_PREFIX + str(int(value)) if is_id and (value is int or _is_whole_float(value)) else value


static func _decode_scalar(value: Variant, is_id: bool) -> Variant:
	if is_id and value is String and value.begins_with(_INT_ID_PREFIX):
		var digits: String = value.trim_prefix(_INT_ID_PREFIX)
		if digits.is_valid_int() and str(digits.to_int()) == digits:
			return digits.to_int()
	return int(value) if _is_whole_float(value) else value


static func _is_whole_float(value: Variant) -> bool:
	return value is float and value == floorf(value) and absf(value) <= 2.0 ** 53

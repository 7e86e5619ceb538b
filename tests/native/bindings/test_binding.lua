-- Usage: luajit test_binding.lua JSON_MODULE
local TurnUndead = require("turn_undead")
local json = require(arg[1])
local engine = TurnUndead.open(".", json)

assert(engine:callMethod("parseCreature", { text = "Goblin" }) == nil)
assert(engine:callMethod("emptyEncounter", {}).version == engine:callMethod("emptyEncounter").version)

local attempt = { ruleSet = "bx", priest = { level = 3 }, targets = { { id = "骨 🕯", name = "Ghoul" } } }
assert(engine:callMethod("unified.preview", { attempt = attempt }).targets[1].id == "骨 🕯")

local succeeded, rpcError = pcall(engine.callMethod, engine, "requiredRoll", { "turn", 7, "XI" })
assert(not succeeded and rpcError.code == -32602 and rpcError.data.issues[1].path == "class")
assert(tostring(rpcError):find('"XI"'))

engine:close()
engine:close()
assert(select(2, pcall(engine.callMethod, engine, "getVersion")):find("closed"))

-- One handle is left to the garbage collector, and one to the interpreter's exit.
TurnUndead.open(".", json)
collectgarbage()
engine = TurnUndead.open(".", json)
print("passed")

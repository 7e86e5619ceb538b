-- Replays the fights on stdin through the binding, and prints each response. All state passes through JSON_MODULE.
-- A string such as "$3.encounter" in a call's params refers to a field of the third call's result.
-- Usage: luajit replay_fight.lua JSON_MODULE
local json = require(arg[1])

local function printAndDecode(response)
  print(response)
  return json.decode(response)
end

local engine = require("turn_undead").open(".", { encode = json.encode, decode = printAndDecode, null = json.null })

-- Copying drops dkjson's metatables, as a game's own save format does, so an empty object becomes [].
local function resolveReferences(value, results)
  if type(value) == "string" and value:find("^%$") then
    local index, key = value:match("^%$(%d+)%.?(.*)")
    local result = results[tonumber(index)]
    return resolveReferences(key == "" and result or result[key], results)
  end
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = resolveReferences(item, results)
  end
  return copy
end

for line in io.lines() do
  local results = {}
  for index, call in ipairs((json.decode(line))) do
    local _, result = pcall(engine.callMethod, engine, call.method, resolveReferences(call.params, results))
    results[index] = result
  end
end

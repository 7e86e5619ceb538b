-- Plays two rounds, with a save and a load between them.
local json = require("dkjson")
local TurnUndead = require("turn_undead")

local SAVE_PATH = "save.json"
local PRIESTS = { { id = "1", level = 6, alignment = "LG" }, { id = "2", level = 10, alignment = "CE" } }
local TARGETS = { { id = "101", name = "Skeleton" }, { id = "102", name = "Wight" }, { id = "103", name = "Spectre" } }

--- Resolves one priest's attempt, prints each creature's behavior, and returns the new state.
local function playRound(engine, roundNumber, state)
  local at = 60 * roundNumber
  local attempt = {
    ruleSet = "adnd2e",
    priest = PRIESTS[roundNumber],
    targets = TARGETS,
    encounter = state.encounter,
    at = at,
  }
  local response =
    engine:callMethod("unified.attempt", { attempt = attempt, dice = state.dice, eventId = "round-" .. roundNumber })
  local snapshot = engine:callMethod("getEncounterSnapshot", { encounter = response.encounter, at = at })
  for _, target in ipairs(snapshot.targets) do
    print(("round %d: %s %s"):format(roundNumber, target.id, target.behavior))
  end
  return { dice = response.dice, encounter = response.encounter }
end

function love.load()
  -- A library cannot be loaded from inside an archive, so a shipped game keeps it beside the archive.
  local isArchive = love.filesystem.isFused() or love.filesystem.getSource():match("%.love$")
  local libraryDirectory = isArchive and love.filesystem.getSourceBaseDirectory() or love.filesystem.getSource()
  local engine = TurnUndead.open(libraryDirectory, json)
  local state = {
    dice = engine:callMethod("seededDice", { seed = "crypt" }),
    encounter = engine:callMethod("emptyEncounter"),
  }
  assert(love.filesystem.write(SAVE_PATH, json.encode(playRound(engine, 1, state))))
  local saveText = assert(love.filesystem.read(SAVE_PATH))
  playRound(engine, 2, (json.decode(saveText)))
  engine:close()
  love.event.quit()
end

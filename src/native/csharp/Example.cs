// Plays two rounds, with a save and a load between them.
using System.Text.Json;
using TurnUndead;

const string SavePath = "save.json";
object[] priests = [new { id = "1", level = 6, alignment = "LG" }, new { id = "2", level = 10, alignment = "CE" }];
object[] targets =
[
    new { id = "101", name = "Skeleton" },
    new { id = "102", name = "Wight" },
    new { id = "103", name = "Spectre" },
];

using var engine = new TurnUndeadEngine();
var initialState = new GameState(CallMethod("seededDice", new { seed = "crypt" }), CallMethod("emptyEncounter", new { }));
File.WriteAllText(SavePath, JsonSerializer.Serialize(PlayRound(1, initialState)));
PlayRound(2, JsonSerializer.Deserialize<GameState>(File.ReadAllText(SavePath))!);

JsonElement CallMethod(string method, object parameters) =>
    JsonElement.Parse(engine.CallMethod(method, JsonSerializer.Serialize(parameters)));

// Resolves one priest's attempt, prints each creature's behavior, and returns the new state.
GameState PlayRound(int roundNumber, GameState state)
{
    int at = 60 * roundNumber;
    var attempt = new { ruleSet = "adnd2e", priest = priests[roundNumber - 1], targets, encounter = state.Encounter, at };
    var response = CallMethod("unified.attempt", new { attempt, dice = state.Dice, eventId = $"round-{roundNumber}" });
    var encounter = response.GetProperty("encounter");
    var snapshot = CallMethod("getEncounterSnapshot", new { encounter, at });
    foreach (var target in snapshot.GetProperty("targets").EnumerateArray())
        Console.WriteLine($"round {roundNumber}: {target.GetProperty("id")} {target.GetProperty("behavior")}");
    return new GameState(response.GetProperty("dice"), encounter);
}

record GameState(JsonElement Dice, JsonElement Encounter);

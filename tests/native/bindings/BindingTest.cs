using System;
using System.Threading.Tasks;
using TurnUndead;

static class BindingTest
{
    static void AssertTrue(bool condition, string description)
    {
        if (!condition) throw new Exception("Assertion failed: " + description);
    }

    static T AssertThrows<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T exception) { return exception; }
        throw new Exception("Expected " + typeof(T).Name);
    }

    static void Main()
    {
        var engine = new TurnUndeadEngine();
        AssertTrue(engine.CallMethod("parseCreature", "[\"Goblin\"]") == "null", "null result");
        Parallel.For(1, 100, index =>
            AssertTrue(engine.CallMethod("parseHitDice", $"[\"{index}+1\"]") == $"{index}", "shared handle"));

        var error = AssertThrows<TurnUndeadException>(() => engine.CallMethod("requiredRoll", "[\"turn\", 7, \"骨\"]"));
        AssertTrue(error.Code == -32602 && error.Message.Contains("\"骨\""), error.Message);
        AssertTrue(error.ResponseJson.Contains("\"path\":\"class\""), error.ResponseJson);
        AssertTrue(AssertThrows<TurnUndeadException>(() => engine.CallMethod("getVersion", "{")).Code == -32700, "parse error");

        engine.Dispose();
        engine.Dispose();
        AssertThrows<ObjectDisposedException>(() => engine.CallMethod("getVersion"));
        Console.WriteLine("passed");
    }
}

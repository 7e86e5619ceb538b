import unittest
from concurrent.futures import ThreadPoolExecutor

from turn_undead import TurnUndead, TurnUndeadError


def preview_target(engine, target_id):
    attempt = {"ruleSet": "bx", "priest": {"level": 3}, "targets": [{"id": target_id, "name": "Ghoul"}]}
    return engine.call_method("unified.preview", attempt=attempt)["targets"][0]["id"]


class BindingTest(unittest.TestCase):
    def setUp(self):
        self.engine = self.enterContext(TurnUndead())

    def test_null_result_is_none(self):
        self.assertIsNone(self.engine.call_method("parseCreature", text="Goblin"))

    def test_error_has_code_and_issues(self):
        with self.assertRaises(TurnUndeadError) as context:
            self.engine.call_method("requiredRoll", effect="turn", turningLevel=7, **{"class": "XI"})
        self.assertEqual(context.exception.code, -32602)
        self.assertEqual(context.exception.data["issues"][0]["path"], "class")

    def test_threads_share_one_handle(self):
        target_ids = [f"骨 🕯 \0 {index}" for index in range(200)]
        with ThreadPoolExecutor(4) as executor:
            self.assertEqual(list(executor.map(lambda id: preview_target(self.engine, id), target_ids)), target_ids)

    def test_call_after_close_raises(self):
        self.engine.close()
        with self.assertRaisesRegex(ValueError, "closed"):
            self.engine.call_method("getVersion")


unittest.main()

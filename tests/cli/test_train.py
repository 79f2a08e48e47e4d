import gzip
import lzma
import signal
import xml.etree.ElementTree

from support import CASCADIA, DOTS, FORMATS, ROOT, CommandTest, native


class TrainTest(CommandTest):
    def bytes(self, name):
        return (self.folder / name).read_bytes()

    def test_a_few_seconds_of_training_beat_brute_force(self):
        self.output("train --out run --games 300 --seed 1")
        report = self.json("match cascadia --bots best:model=run/cascadia.model brute --work 1 --games 60 --seed 2")
        trained, brute = report["bots"]
        self.assertGreater(trained["base"], brute["base"] + 3)
        self.assertGreater(trained["wins"], 40)
        curve = xml.etree.ElementTree.parse(self.folder / "run/curve.svg")
        self.assertEqual(len(curve.findall("{http://www.w3.org/2000/svg}polyline")), 2)

    def test_the_model_depends_on_neither_threads_nor_processor(self):
        self.output("train --out one --games 24 --seed 3 --threads 1")
        self.env["KIBITZER_PORTABLE"] = "1"
        self.output("train --out three --games 24 --seed 3 --threads 3")
        self.assertTrue(self.bytes("one/cascadia.model") == self.bytes("three/cascadia.model"))

    def test_an_interrupted_run_resumes_and_is_never_overwritten(self):
        process = self.start("train --out run --games 120 --seed 4 --threads 1")
        self.wait_until((self.folder / "run/curve.svg").exists)
        process.send_signal(signal.SIGINT)
        self.assertIn("The same command goes on", process.communicate()[1])
        self.assertIn("--games 120 --seed 4", self.refusal("train --out run --games 50"))
        self.assertIn("120 of 120 games, seed 4", self.output("train --out run"))

    def test_more_games_extend_a_run_and_a_run_can_start_from_a_model(self):
        self.output("train --out run --games 8 --seed 4 --from", ROOT / "models/cascadia.model")
        before = self.bytes("run/cascadia.model")
        self.assertIn("16 of 16 games, seed 4", self.output("train --out run --games 16"))
        self.assertFalse(self.bytes("run/cascadia.model") == before)
        report = self.json("match cascadia --bots best:model=run/cascadia.model --work 1 --games 10 --seed 2")
        self.assertGreater(report["overall"]["base"], 90)  # from random weights it is about 84
        self.assertIn("not a Cascadia model", self.refusal("train --out other --from", CASCADIA))

    def test_shards_play_and_one_gathering_learns(self):
        plan = "train --out run --games 10 --seed 5"
        self.assertIn("no shards", self.refusal(plan, "--gather"))
        self.call(plan, "--shard", "1/2", "--shard-games", 3)
        self.assertIn("shard 2/2 is missing", self.refusal(plan, "--gather"))
        self.call(plan, "--shard", "2/2", "--shard-games", 3)
        self.assertIn("another run", self.refusal("train --out run --games 10 --seed 6 --gather"))
        self.assertIn("6 of 10 games", self.output(plan, "--gather"))
        self.assertEqual(list(self.folder.glob("run/lessons*")), [])
        self.assertIn("played 4 games", self.call("train --out run --shard 1/1")[1])
        self.assertIn("10 of 10 games", self.output("train --out run --gather"))

    def unpack(self, sample, name):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(lzma.decompress((FORMATS / f"training/{sample}.xz").read_bytes()))

    # The samples of all versions hold the same weights. These repeat with a period that is prime, so that they compress
    # and yet no two neighbouring rows are alike.

    def test_models_of_every_version_hold_the_same_network(self):
        for game, position in {"cascadia": CASCADIA, "dots": DOTS}.items():
            versions = (1, 2, 3) if game == "cascadia" else (1, 2)
            for version in versions:
                self.unpack(f"{game}-{version}.model", "stored")
                self.assertTrue(self.json("advise --model stored --work 1", position)["moves"])
                self.output(f"convert-model stored {game}-{version}")
            self.assertEqual(len({self.bytes(f"{game}-{version}") for version in versions}), 1, game)

    def test_the_weights_of_the_expansion_come_from_another_model_and_leave_the_base_game_alone(self):
        self.unpack("cascadia-2.model", "other")
        self.output("convert-model --expansion other", ROOT / "models/cascadia.model", "mixed")
        for example, same in (("cascadia.txt", True), ("cascadia-landmarks.txt", False)):
            advice = ("advise --work 1 --seed 1", ROOT / "examples" / example)
            self.assertEqual(self.json(*advice)["moves"] == self.json(*advice, "--model", "mixed")["moves"], same)

    def test_the_shipped_models_are_in_the_newest_format(self):
        for name in ("cascadia.model", "dots.model"):
            self.output("convert-model", ROOT / "models" / name, name)
            self.assertTrue(self.bytes(name)[:12] == (ROOT / "models" / name).read_bytes()[:12], name)

    def test_checkpoints_and_shards_of_every_version_train_the_same_model(self):
        for version in (1, 2):
            self.unpack(f"checkpoint-{version}", f"run{version}/checkpoint")
            self.unpack(f"shard-{version}", f"run{version}/lessons-2-1-of-1")
            self.assertIn("3 of 4 games, seed 7", self.output(f"train --out run{version} --gather"))
        for name in ("cascadia.model", "checkpoint"):
            self.assertTrue(self.bytes(f"run1/{name}") == self.bytes(f"run2/{name}"), name)

    def test_a_checkpoint_and_a_shard_with_the_cell_network_open(self):
        self.unpack("checkpoint-3", "run/checkpoint")
        self.unpack("shard-3", "run/lessons-2-1-of-1")
        self.assertIn("3 of 4 games, seed 7", self.output("train --out run --gather"))

    def test_stored_formats_open_and_damaged_files_are_named(self):
        (self.folder / "run").mkdir()
        for name in ["checkpoint", "lessons-2-1-of-1", "cascadia.model"]:
            (self.folder / "run" / name).write_bytes(gzip.decompress((FORMATS / f"training/{name}.gz").read_bytes()))
        self.assertTrue(self.json("advise --model run/cascadia.model --work 1", CASCADIA)["moves"])
        self.assertIn("3 of 4 games, seed 7", self.output("train --out run --gather"))

        for name in ["checkpoint", "cascadia.model"]:
            (self.folder / "run" / name).write_bytes(self.bytes(f"run/{name}")[:-9])
        self.assertIn(native("run/checkpoint: the Cascadia training checkpoint is cut short"), self.refusal("train --out run"))
        self.assertIn("run/cascadia.model: the Cascadia model is cut", self.refusal("advise --model run/cascadia.model", CASCADIA))
        self.assertIn("not a Cascadia model", self.refusal("advise --model", CASCADIA, CASCADIA))

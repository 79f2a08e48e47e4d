"""What kibitzer.envs does with NumPy alone. test_libraries.py has the tests that need more."""

import copy
import hashlib
import os
import random
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path

import numpy as np

import kibitzer
from kibitzer import InputError, Position, envs

ROOT = Path(__file__).resolve().parents[3]
RULES = "matching strict unmatched threes fives three-slots two-cards no-starter costly delayed secret".split()
CASCADIA = [
    {"players": 1},
    {"players": 1, "scenario": "L3"},
    {"players": 4, "cards": "random-all"},
    {"players": 6, "landmarks": "yes", "faster": "yes"},
    {"players": 2, "cards": "family"},
    *({"players": 2, "rules": rules} for rules in RULES),
]
DOTS = [{"size": "1x1"}, {"size": "2x2"}, {"size": "2x5", "players": 3}, {"size": "5x5", "start": "swedish"}, {"size": "9x8"}]
GAMES = [("dots", each) for each in DOTS] + [("cascadia", each) for each in CASCADIA]


def totals(position):
    return [player.total for player in position.score().players]


def play_out(batch, seed):
    """The steps of the first game of a batch of one, each with the action that led to it."""
    step = batch.reset(seed)
    while not step.done[0]:
        actions = batch.random_actions()
        step = batch.step(actions)
        yield int(actions[0]), step


def reachable(position, actions=()):
    """Every move that the masks lead to, with its actions."""
    move = envs.move_of(position, actions)
    if move is not None:
        return [(move, list(actions))]
    allowed = np.flatnonzero(envs.observe(position, actions)[1])
    assert len(allowed) > 0, f"{actions} lead nowhere"
    return [found for action in allowed for found in reachable(position, (*actions, int(action)))]


def python(program):
    return subprocess.run([sys.executable, "-c", program], cwd=ROOT, text=True, capture_output=True, timeout=120)


class Actions(unittest.TestCase):
    def test_a_batch_plays_the_game_that_its_moves_play_as_text(self):
        for seed, (game, settings) in enumerate(GAMES):
            with self.subTest(game=game, **settings):
                batch = envs.Batch(game, 1, reward="score", **settings)
                low, high = batch.encoding.bounds()
                position = Position.start(game, seed=seed, **settings)
                chosen, rewards = [], 0
                for action, step in play_out(batch, seed):
                    chosen.append(action)
                    rewards = rewards + step.rewards[0]
                    if (move := envs.move_of(position, chosen)) is not None:
                        self.assertEqual(envs.actions_of(position, move), chosen)
                        position.play(move)
                        chosen = []
                    self.assertEqual(step.done[0], position.over)
                    if not position.over:
                        observation, mask = envs.observe(position, chosen)
                        self.assertTrue((step.observations[0] == observation).all() and (step.masks[0] == mask).all())
                        self.assertTrue(((low <= observation) & (observation <= high)).all())
                        self.assertEqual(step.seats[0] + 1, position.turn)
                self.assertEqual(step.scores[0].tolist(), totals(position))
                self.assertEqual(rewards.tolist(), totals(position))

    def test_the_masks_reach_every_legal_move_once_and_no_other(self):
        # Each kind of move is looked for, and the first position that has it is walked in full.
        wanted = [
            ({"players": 2}, ["clear", "wipe"]),
            ({"players": 2, "landmarks": "yes"}, ["open", " +"]),
            ({"players": 2, "faster": "yes"}, ["5 "]),
            ({"players": 2, "rules": "strict"}, ["pass"]),
            ({"players": 2, "rules": "no-starter"}, ["open"]),
        ]
        for settings, kinds in wanted:
            for kind in kinds:
                with self.subTest(kind=kind, **settings):
                    position = self.position_with(kind, settings)
                    found = reachable(position)
                    self.assertEqual(sorted(move for move, _ in found), sorted(position.legal_moves()))
                    for move, actions in found[::50] + found[-20:]:
                        self.assertEqual(envs.actions_of(position, move), actions)

    def position_with(self, kind, settings):
        for seed in range(100):
            position, choice = Position.start("cascadia", seed=seed, **settings), random.Random(seed).choice
            while not position.over:
                moves = position.legal_moves()
                if len(moves) < 2500 and any(move.startswith(kind) or kind == " +" and kind in move for move in moves):
                    return position
                # The engine builds the corridors that landmarks need.
                position.play(kibitzer.advise(position, "brute", seed=1).moves[0].move if kind == " +" else choice(moves))
        self.fail(f"no position has {kind!r}")

    def test_the_numbers_are_those_of_the_manual(self):
        lines = envs.Batch("dots", 1, size="1x2").encoding.action_names
        self.assertEqual(lines, ("a1-b1", "b1-c1", "a2-b2", "b2-c2", "a1-a2", "b1-b2", "c1-c2"))
        names = envs.Batch("cascadia", 1).encoding.action_names
        documented = {0: "take 1", 2: "take 1+3", 16: "take 5", 41: "open 1", 47: "clear", 60: "wipe 134", 63: "pass 1"}
        documented |= {67: "site 0", 119: "rotation 0", 125: "landmark fA", 185: "no landmark", 186: "token on 0"}
        self.assertEqual({action: names[action] for action in documented}, documented)
        self.assertEqual(names[210:], ("token back",))


class Observations(unittest.TestCase):
    def test_dots_and_boxes_is_seen_from_the_movers_seat(self):
        position = Position.start("dots", size="1x2", players=3)
        for move in "a1-b1 a2-b2 a1-a2 b1-b2 c1-c2".split():
            position.play(move)
        observation, mask = envs.observe(position)
        parts = envs.Batch("dots", 1, size="1x2", players=3).encoding.split(observation)
        self.assertEqual(parts["lines"].tolist(), [1, 0, 1, 0, 1, 1, 1])
        self.assertEqual(parts["boxes"].tolist(), [[[0, 0]], [[0, 0]], [[1, 0]]])
        self.assertEqual(parts["turn"].tolist(), [1, 0, 0])
        self.assertEqual(mask.tolist(), [0, 1, 0, 1, 0, 0, 0])

    def test_cascadia_shows_the_move_that_was_made(self):
        split = envs.Batch("cascadia", 1, players=2).encoding.split
        position = Position.start("cascadia", players=2, seed=3)
        move = next(move for move in position.legal_moves() if "/" in move and move.endswith(move.split()[1][3:]))
        take, site, rotation, spot = envs.actions_of(position, move)
        start = split(envs.observe(position)[0])
        laid = split(envs.observe(position, [take, site, rotation])[0])
        position.play(move)
        rival = split(envs.observe(position)[0])

        self.assertEqual(start["cells"][0, :3].tolist(), [[0, 0], [-1, 1], [0, 1]])
        self.assertEqual((start["unseen"].sum(), start["bag"].sum()), (81, 96))
        self.assertEqual(spot, 186 + 3)
        self.assertEqual(laid["held_tile"].tolist(), start["market_tiles"][take // 4].tolist())
        self.assertEqual(laid["cells"][0, 3].tolist(), start["site_cells"][site - 67].tolist())
        edges = np.roll(laid["held_tile"][:30].reshape(6, 5), rotation - 119, axis=0)
        self.assertEqual(laid["tiles"][0, 3, :30].tolist(), edges.flatten().tolist())
        # In a tile written with a slash, the left terrain is on the edges from west to north-east.
        left, right = ("fmprw".index(letter) for letter in move.split()[1][0:3:2])
        self.assertEqual(edges.argmax(axis=1).tolist(), [right] * 3 + [left] * 3)
        self.assertEqual(rival["tiles"][1].tolist(), laid["tiles"][0].tolist())
        self.assertEqual(rival["tokens"][1, 3].argmax(), "BESHF".index(move.split()[2][0]))
        self.assertEqual(rival["turns_left"].tolist(), [20, 19])
        self.assertEqual((rival["scores"].sum(axis=1) + rival["nature"]).tolist(), totals(position)[::-1])

    def test_any_file_that_can_be_played_on_is_observed(self):
        for name in ("cascadia", "cascadia-landmarks", "dots", "dots-ending"):
            position = Position.load(ROOT / f"examples/{name}.txt")
            for move in position.legal_moves()[::97]:
                self.assertEqual(envs.move_of(position, envs.actions_of(position, move)), move)
            self.assertTrue(envs.observe(position)[1].any(), name)
        self.assertRaises(InputError, envs.observe, Position.load(ROOT / "examples/cascadia-score.txt"))

    def test_nothing_is_seen_but_the_table(self):
        """A snapshot has neither the deal nor the order of the past draws."""
        for settings in ({"players": 1}, {"players": 3, "landmarks": "yes"}):
            batch = envs.Batch("cascadia", 1, **settings)
            for _, step in play_out(batch, 4):
                if batch.encoding.split(step.observations[0])["stage"][0]:
                    table = Position.read(batch.position(0).snapshot())
                    mine, theirs = (batch.encoding.split(each) for each in (step.observations[0], envs.observe(table)[0]))
                    for name in ("bag", "unseen", "market_tiles", "market_tokens", "scores", "face_up"):
                        self.assertEqual(mine[name].tolist(), theirs[name].tolist(), name)

    def test_a_secret_card_shows_to_its_holder_alone(self):
        def views(cards):
            batch = envs.Batch("cascadia", 1, players=2, rules="secret", cards=cards, reward="score")
            batch.reset(5)
            seen = []
            for _ in range(120):  # the first legal action never spends a nature token
                both = [batch._stepper.view(0, seat) for seat in (0, 1)]
                step = batch.step([np.flatnonzero(both[0][1] if any(both[0][1]) else both[1][1])[0]])
                seen.append((both, step.rewards.tolist(), step.scores.tolist()))
            return batch.encoding.split(np.frombuffer(seen[0][0][1][0], np.int8)), seen

        second, plain = views("AAAAA")
        animal = second["secret"].argmax()
        self.assertEqual((second["secret"].sum(), second["cards"].sum(), second["cards"][animal, 0]), (1, 4, 1))
        _, other = views("A" * animal + "C" + "A" * (4 - animal))
        for (before, *paid), (after, *paid_after) in zip(plain, other):
            self.assertEqual((before[0], paid), (after[0], paid_after))
            self.assertNotEqual(before[1], after[1])

    def test_what_agents_were_trained_on_stays_the_same(self):
        digest = hashlib.sha256()
        for game, settings in GAMES:
            for _, step in play_out(envs.Batch(game, 1, **settings), 9):
                digest.update(step.observations.tobytes() + step.masks.tobytes())
        self.assertEqual(digest.hexdigest()[:16], "79faf1d57d413882")


class Rewards(unittest.TestCase):
    def results(self, count, **arguments):
        batch = envs.Batch("dots", count, **arguments)
        batch.reset(1)
        steps = [batch.step(batch.random_actions()) for _ in range(batch.encoding.action_count)]
        self.assertEqual([step.done.sum() for step in steps], [0] * (len(steps) - 1) + [count])
        return sum(step.rewards for step in steps).tolist(), steps[-1].scores.tolist()

    def test_a_win_a_tie_and_a_loss(self):
        rewards, scores = self.results(300, size="2x2", players=3)
        by_scores = dict(zip(map(tuple, scores), rewards))
        self.assertEqual([by_scores[each] for each in [(4, 0, 0), (2, 0, 2), (1, 2, 1)]], [[1, -1, -1], [0, -1, 0], [-1, 1, -1]])

    def test_the_margin_is_over_the_best_rival(self):
        rewards, scores = self.results(50, size="3x3", players=3, reward="margin")
        self.assertEqual(rewards, [[a - max(b, c), b - max(a, c), c - max(a, b)] for a, b, c in scores])

    def test_cascadia_is_won_as_its_sheet_says(self):
        for settings, bot in (({"players": 3}, "random"), ({"players": 1, "scenario": 1}, "random"), ({"players": 1, "scenario": 1}, "best")):
            batch = envs.Batch("cascadia", 1, **settings)
            batch.reset(2)
            position, player = batch.position(0), kibitzer.Bot(bot)
            while not position.over:
                move = player.advise(position, work=1, seed=1, reasons=False).moves[0].move
                for action in envs.actions_of(position, move):
                    step = batch.step([action])
                position.play(move)
            winners = position.score().winners if position.players > 1 else [1] * (bot == "best")
            self.assertEqual(step.rewards[0].tolist(), [1 if seat + 1 in winners else -1 for seat in range(position.players)])


class Batches(unittest.TestCase):
    def test_a_seed_repeats_the_games_and_the_opponents(self):
        def run(seed):
            batch = envs.Batch("cascadia", 2, players=3, opponents=["brute", "random"])
            batch.reset(seed)
            return [batch.step(batch.random_actions()).observations.tobytes() for _ in range(100)]

        self.assertEqual(run(1), run(1))
        self.assertNotEqual(run(1), run(2))

    def test_random_actions_are_even_among_the_legal_ones(self):
        for size, drawn in (("1x2", "b1-c1 c1-c2"), ("2x4", "a1-b1 a3-b3 b3-c3 e2-e3"), ("3x3", "a1-b1 d3-d4")):
            batch = envs.Batch("dots", 4000, size=size, moves=drawn)
            mask = batch.reset(1).masks[0]
            counts = np.bincount(np.hstack([batch.random_actions() for _ in range(10)]), minlength=len(mask))
            np.testing.assert_allclose(counts, 40_000 * (mask / mask.sum()), rtol=0.1)

    def test_every_game_has_a_deal_of_its_own(self):
        batch = envs.Batch("cascadia", 3, players=1)
        starts = [*batch.reset(1).observations, *batch.reset().observations]
        while len(starts) < 12:
            step = batch.step(batch.random_actions())
            starts.extend(step.observations[step.done])
        self.assertEqual(len({start.tobytes() for start in starts}), len(starts))

    def test_opponents_play_the_other_seats(self):
        batch = envs.Batch("dots", 200, size="3x3", opponents="greedy")
        step, results = batch.reset(1), []
        self.assertEqual(step.observations[:, :24].sum(axis=1).tolist(), step.seats.tolist())
        self.assertEqual(set(step.seats), {0, 1})
        for _ in range(30):
            seats, step = step.seats, batch.step(batch.random_actions())
            results.extend(step.rewards[np.arange(200), seats][step.done])
        self.assertLess(np.mean(results), -0.9)
        self.assertEqual(set(envs.Batch("dots", 20, players=3, opponents="random", seat=2).reset(1).seats), {2})

    def test_opponents_sit_in_the_order_given(self):
        batch = envs.Batch("cascadia", 1, players=3, opponents=["random", "brute"], seat=1)
        *_, (_, last) = play_out(batch, 1)
        self.assertGreater(last.scores[0, 0], last.scores[0, 2] + 20)

    def test_a_copy_goes_its_own_way(self):
        batch = envs.Batch("cascadia", 2, players=2, opponents="random")
        batch.reset(1)
        batch.step(batch.random_actions())
        twin = copy.deepcopy(batch)
        first, second = ([each.step(each.random_actions()).observations.tobytes() for _ in range(9)] for each in (batch, twin))
        self.assertEqual(first, second)

    def test_the_picture_shows_the_move_so_far(self):
        batch = envs.Batch("cascadia", 1, players=1)
        batch.reset(1)
        batch.step([5])
        batch.step([69])
        self.assertEqual(batch.render(0), f"{batch.position(0)}Chosen so far: take 2, site 2\n")

    def test_a_policy_plays_a_match(self):
        def first(observation, mask):
            return mask.argmax()

        for game in ("dots", "cascadia"):
            result = kibitzer.match(game, [envs.as_player(first), "random"], games=2, seed=1)
            self.assertEqual((result.bots[0].bot, result.bots[0].forfeits, result.games), ("first", 0, 2))


class Errors(unittest.TestCase):
    def refused(self, code, words, call, *arguments, **keywords):
        with self.assertRaisesRegex(InputError, words) as caught:
            call(*arguments, **keywords)
        if code:
            self.assertEqual(caught.exception.code, f"envs.{code}")

    def test_an_illegal_action_changes_no_game(self):
        batch = envs.Batch("dots", 2, size="2x2")
        self.refused("needs_reset", "reset", batch.step, [0, 0])
        batch.reset()
        batch.step([0, 1])
        self.refused("illegal_action", "^game 1 of the batch: action 1, 'b1-c1', is not legal", batch.step, [1, 1])
        for action in (-1, 12, 2**32 + 5):
            self.refused("no_such_action", "from 0 to 11", batch.step, [5, action])
        self.refused("action_count", "that is 2, and not 1", batch.step, [5])
        for actions in ([2.0, 3.0], [[2, 3]], [True, False], None):
            self.assertRaisesRegex(TypeError, "whole numbers", batch.step, actions)
        self.assertEqual([len(batch.position(index).history()) for index in (0, 1)], [1, 1])
        self.refused(None, "'index'", batch.position, 2)
        self.assertEqual(batch.step(np.array([2, 9, 3], np.uint8)[::2]).observations[:, 2:4].tolist(), [[1, 0], [0, 1]])

    def test_a_bad_plan_is_refused_at_once(self):
        self.refused(None, "unknown game", envs.Batch, "chess", 1)
        self.refused(None, "size", envs.Batch, "dots", 1, sizes="3x3")
        self.refused(None, "'count'", envs.Batch, "dots", 0)
        self.refused(None, "margin", envs.Batch, "dots", 1, reward="margins")
        self.refused(None, "greedy", envs.Batch, "dots", 1, opponents="gredy")
        self.refused(None, "command line only", envs.Batch, "dots", 1, opponents="exec:true")
        self.refused(None, "'seat'", envs.Batch, "dots", 1, opponents="random", seat=2)
        self.refused(None, "over", envs.Batch, "dots", 1, size="1x1", moves="a1-b1 a2-b2 a1-a2 b1-b2")
        self.refused("seat_needs_opponents", "opponents", envs.Batch, "dots", 1, seat=0)
        self.refused("opponent_count", "that is 1, and not 2", envs.Batch, "dots", 1, opponents=["random"] * 2)
        self.refused("reward_needs_rivals", "'win'", envs.Batch, "cascadia", 1, players=1, reward="win")
        self.refused("no_turn", "seat 5", envs.Batch("dots", 1, size="1x1", players=6, opponents="random", seat=5).reset)
        self.assertRaisesRegex(TypeError, "reset", envs.Batch, "dots", 1, seed=1)
        self.assertRaisesRegex(ValueError, "the seed cannot be -1", envs.Batch("dots", 1).reset, -1)

    def test_actions_and_moves_are_checked(self):
        position = Position.start("cascadia", players=1, seed=1)
        self.refused("illegal_action", "'site 0'", envs.move_of, position, [67])
        self.refused("move_complete", "whole move", envs.observe, position, [0, 67, 119, 210])
        self.refused("move_complete", "whole move", envs.move_of, position, [0, 67, 119, 210, 0])
        self.refused(None, "nature", envs.actions_of, position, "wipe 1")


class Threads(unittest.TestCase):
    def test_another_thread_runs_during_a_step(self):
        """With so long an interval, the other thread gets the GIL only if the step gives it up."""
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        for game, count in (("dots", 20_000), ("cascadia", 300)):
            batch = envs.Batch(game, count)
            batch.reset(1)
            stepping, seen, stop = False, [], threading.Event()

            def watch():
                while not stop.wait(0.0001):
                    if stepping:
                        try:
                            batch.position(0)
                        except RuntimeError as error:
                            seen.append(str(error))

            watcher = threading.Thread(target=watch)
            sys.setswitchinterval(1000)
            watcher.start()
            for _ in range(500):
                actions = batch.random_actions()
                stepping = True
                batch.step(actions)
                stepping = False
                if seen:
                    break
            stop.set()
            watcher.join()
            self.assertIn("another thread is stepping", "".join(seen), game)

    @unittest.skipIf(os.name == "nt", "there is no such timer")
    def test_a_signal_ends_a_step_with_slow_opponents(self):
        batch = envs.Batch("dots", 5000, opponents="mcts:time=0.02", seat=0)
        batch.reset(1)
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, signal.default_int_handler))
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        self.assertRaises(KeyboardInterrupt, batch.step, np.zeros(5000, int))
        self.assertRaisesRegex(InputError, "reset", batch.random_actions)

    def test_python_exits_while_a_daemon_steps(self):
        done = python(
            "import kibitzer, threading, time\n"
            "batch = kibitzer.envs.Batch('cascadia', 100)\n"
            "batch.reset()\n"
            "def run():\n"
            "    while True: batch.step(batch.random_actions())\n"
            "threading.Thread(target=run, daemon=True).start()\n"
            "time.sleep(0.05)"
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""))


class Package(unittest.TestCase):
    def test_each_library_is_needed_only_by_what_uses_it(self):
        for missing, works, fails in (
            ("numpy", "kibitzer.Position.start('dots')", "kibitzer.envs"),
            ("gymnasium pettingzoo", "kibitzer.envs.Batch('dots', 1)", "kibitzer.envs.gymnasium_env('dots')"),
        ):
            done = python(f"import sys; sys.modules |= dict.fromkeys({missing.split()}); import kibitzer; {works}; print('ok'); {fails}")
            self.assertEqual(done.stdout, "ok\n")
            self.assertRegex(done.stderr, rf"needs {missing.split()[0]}: install it.*\[envs\]")

    def test_the_example_runs(self):
        example = [sys.executable, "examples/train_an_agent.py", "--steps=10", "--games=4"]
        self.assertRegex(subprocess.check_output(example, cwd=ROOT, text=True), "(?s)learner.*greedy")

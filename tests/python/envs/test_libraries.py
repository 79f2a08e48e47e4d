"""The environments beside PettingZoo, Gymnasium and OpenSpiel. scripts/check-envs runs these, and .ci/run does not."""

import contextlib
import copy
import io
import random
import re
import unittest
import warnings
from importlib.util import find_spec

import numpy as np
from test_envs import GAMES, ROOT, python, totals

from kibitzer import InputError, envs


def needs(package):
    return unittest.skipUnless(find_spec(package), f"{package} is not installed")


@contextlib.contextmanager
def only_warnings(*expected):
    with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()) as printed:
        warnings.simplefilter("error", UserWarning)
        for words in expected:
            warnings.filterwarnings("ignore", words)
        yield printed


@needs("pettingzoo")
class PettingZoo(unittest.TestCase):
    def test_its_own_tests_pass(self):
        from pettingzoo.test import api_test, render_test, seed_test

        # It gives these for any observation with a mask, unless the game is on a list of its own.
        of_masks = ("Observation is not a NumPy array", "Observation space for each agent probably")
        at_the_end = "Action mask numpy array is all zeros"
        for game, settings in GAMES:
            with self.subTest(game=game, **settings), only_warnings(*of_masks, at_the_end):
                api_test(envs.pettingzoo_env(game, **settings), num_cycles=1000)
                api_test(envs.pettingzoo_env(game, reward="score", **settings), num_cycles=1000)
                seed_test(lambda: envs.pettingzoo_env(game, **settings))
                render_test(lambda render_mode: envs.pettingzoo_env(game, render_mode=render_mode, **settings))

    def test_the_rewards_that_an_agent_is_shown_add_up_to_its_score(self):
        for game in ("dots", "cascadia"):
            env = envs.pettingzoo_env(game, players=3, reward="score")
            env.reset(seed=1)
            sums = dict.fromkeys(env.agents, 0)
            for agent in env.agent_iter():
                seen, reward, over, _, info = env.last()
                sums[agent] += reward
                others = [env.observe(other)["action_mask"].any() for other in env.agents if other != agent]
                self.assertFalse(any(others))
                env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
            self.assertEqual(list(sums.values()), totals(env.position()))
            self.assertEqual(info["scores"], totals(env.position()))

    def test_mistakes_are_refused_and_change_nothing(self):
        env = envs.pettingzoo_env("dots", size="2x2")
        self.assertRaisesRegex(RuntimeError, "reset", env.step, 0)
        env.reset()
        env.step(0)
        self.assertRaisesRegex(InputError, "action 0, 'a1-b1', is not legal", env.step, 0)
        self.assertRaisesRegex(TypeError, "whole number, not None", env.step, None)
        self.assertRaisesRegex(ValueError, "'player_0' or 'player_1'", env.observe, "player_2")
        self.assertRaisesRegex(ValueError, "render_mode", envs.pettingzoo_env, "dots", render_mode="rgb_array")
        twin = copy.deepcopy(env)
        twin.step(1)
        self.assertEqual((env.agent_selection, twin.agent_selection), ("player_1", "player_0"))
        self.assertEqual(len(env.position().history()), 1)

    def test_its_wrapper_turns_an_illegal_action_into_a_loss(self):
        from pettingzoo.utils.wrappers import TerminateIllegalWrapper

        env = TerminateIllegalWrapper(envs.pettingzoo_env("dots"), illegal_reward=-1)
        env.reset()
        for _ in range(2):
            env.last()
            env.step(0)
        self.assertEqual((env.rewards["player_1"], env.terminations["player_1"]), (-1, True))

    def test_the_manual_runs(self):
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/reference/environments.md").read_text(), re.DOTALL)
        done = python("\n".join(blocks))
        self.assertEqual((done.returncode, done.stderr), (0, ""))


@needs("gymnasium")
class Gymnasium(unittest.TestCase):
    def test_its_own_checker_passes(self):
        from gymnasium.utils.env_checker import check_env

        against = [("dots", {"size": "3x3", "opponents": bot}) for bot in ("greedy", "minimax", "best")]
        against += [("cascadia", {"players": 2, "opponents": bot}) for bot in ("brute", "best:work=1")]
        for game, settings in GAMES + against:
            with self.subTest(game=game, **settings), only_warnings("an action outside the mask"):
                check_env(envs.gymnasium_env(game, render_mode="ansi", **settings))

    def test_the_rewards_add_up_to_the_agents_score(self):
        for game, settings in (("dots", {"seat": 1}), ("cascadia", {"players": 1}), ("cascadia", {"players": 3})):
            env = envs.gymnasium_env(game, reward="score", illegal="raise", **settings)
            (_, info), over, score = env.reset(seed=1), False, 0
            while not over:
                self.assertEqual(env.action_masks().tolist(), info["action_mask"].tolist())
                _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
                score += reward
            self.assertEqual(score, totals(env.position())[info["seat"]])
            self.assertRaisesRegex(InputError, "over: call reset", env.step, 0)

    def test_an_illegal_action_is_replaced_or_refused(self):
        lenient, strict = (envs.gymnasium_env("cascadia", players=1, illegal=each) for each in ("random", "raise"))
        lenient.reset(seed=1)
        strict.reset(seed=1)
        with self.assertWarnsRegex(UserWarning, "outside the mask"):
            self.assertIn("'site 0', is not legal", lenient.step(67)[-1]["illegal_action"])
        self.assertIn("Chosen so far: take", lenient.render())
        self.assertRaisesRegex(InputError, "'site 0', is not legal", strict.step, 67)
        self.assertRaisesRegex(InputError, "no action 211", lenient.step, 211)

    def test_it_works_in_vectors(self):
        import gymnasium

        for mode in ("sync", "async"):
            many = gymnasium.make_vec("kibitzer.envs.gym:Kibitzer-v0", 2, mode, game="dots", size="2x2", illegal="raise")
            self.addCleanup(many.close)
            (_, info), ended = many.reset(seed=1), 0
            for _ in range(40):
                _, _, over, _, info = many.step(info["action_mask"].argmax(axis=1))
                ended += over.sum()
            self.assertGreater(ended, 5)


@needs("pyspiel")
class OpenSpiel(unittest.TestCase):
    GAMES = 500

    def test_the_same_random_games_give_the_same_results(self):
        import pyspiel

        choice = random.Random(1).choice
        results = set()
        for rows, columns in ((1, 1), (1, 4), (2, 2), (3, 3), (4, 3), (5, 5)):
            for reward in ("win", "margin"):
                with self.subTest(size=f"{rows}x{columns}", reward=reward):
                    options = {"num_rows": rows, "num_cols": columns, "utility_margin": reward == "margin"}
                    game = pyspiel.load_game("dots_and_boxes", options)
                    states = [game.new_initial_state() for _ in range(self.GAMES)]
                    batch = envs.Batch("dots", self.GAMES, size=f"{rows}x{columns}", reward=reward)
                    step, returns = batch.reset(), 0
                    while not step.done.any():
                        self.assertEqual(step.seats.tolist(), [state.current_player() for state in states])
                        self.assertEqual(step.masks.tolist(), [state.legal_actions_mask() for state in states])
                        self.assert_same_boxes(batch.encoding.split(step.observations)["boxes"], step.seats, states)
                        actions = [choice(state.legal_actions()) for state in states]
                        for state, action in zip(states, actions):
                            state.apply_action(action)
                        step = batch.step(actions)
                        returns = returns + step.rewards
                        self.assertEqual(step.done.tolist(), [state.is_terminal() for state in states])
                    self.assertEqual(returns.tolist(), [state.returns() for state in states])
                    results |= set(np.sign(returns[:, 0]))
        self.assertEqual(results, {-1, 0, 1})

    def assert_same_boxes(self, boxes, seats, states):
        """Its tensor has the axes: nobody or a player, the row and column of a dot, and two lines or a box."""
        rows, columns = boxes.shape[-2:]
        tensors = np.array([state.observation_tensor(0) for state in states]).reshape(-1, 3, rows + 1, columns + 1, 3)
        by_seat = np.where(seats[:, None, None, None] == 0, boxes, boxes[:, ::-1])
        np.testing.assert_array_equal(by_seat, tensors[:, 1:, :rows, :columns, 2])

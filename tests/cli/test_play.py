import os
import pty
import shutil
import signal
from pathlib import Path

from support import DOTS, FORMATS, CommandTest, posix_only


class Play(CommandTest):
    def usual_saves(self):
        return sorted((self.folder / "kibitzer/games").iterdir())

    def test_a_wrong_entry_is_explained_and_asked_again(self):
        typed = "a1-b1\nb1a1\nq7-q8\nundoo\naccept\nhelp\nA1 A2\nundo\na2–b2\na1-a2\nb1-b2\n"
        output = self.output("play dots --size 1x1 --seats human human --save game.txt", stdin=typed)
        self.assertEqual(output.count("Not played:"), 2)
        for said in ("Did you mean 'undo'?", "no hint to accept", "take back your last move", "Player 2 wins"):
            self.assertIn(said, output)
        self.assertIn("moves: a1-b1 a2-b2 a1-a2 b1-b2\n", self.read("game.txt"))

    def test_undo_takes_back_the_bots_answer_too(self):
        output = self.output("play dots --bot greedy --save game.txt", stdin="undo\na1-b1\nundo\n")
        self.assertEqual((output.count("no move of yours"), output.count("Took back")), (1, 2))
        self.assertNotIn("moves:", self.read("game.txt"))

    def test_a_hint_can_be_accepted_and_a_typed_file_is_left_alone(self):
        shutil.copy(DOTS, self.folder / "typed.txt")
        before = self.read("typed.txt")
        self.assertIn("Player 1 wins", self.output("play typed.txt", stdin="hint\naccept\n" * 9))
        self.assertEqual(self.read("typed.txt"), before)
        self.assertEqual([player["total"] for player in self.json("score", *self.usual_saves())["players"]], [7, 2])

    def test_cascadia_is_played_by_numbers(self):
        output = self.output("play cascadia --players 1 --seed 1 --save game.txt", stdin="99\n1\nback\n" + "1\n" * 100)
        self.assertIn("choose a number from 1 to", output)
        self.assertTrue(self.json("score game.txt")["over"])

    def test_cascadia_resumes_with_the_same_draws(self):
        start = "play cascadia --seats human brute --seed 5 --save"
        self.output(start, "whole.txt", stdin="1\n" * 100)
        self.assertIn("To resume: kibitzer play broken.txt", self.output(start, "broken.txt", stdin="1\n" * 20))
        self.output("play broken.txt --seed 5", stdin="1\n" * 100)
        self.assertEqual(self.read("broken.txt"), self.read("whole.txt"))

    def test_a_game_saved_by_the_first_release_resumes(self):
        shutil.copy(FORMATS / "saved-game.txt", self.folder)
        self.assertIn("Player 2: brute", self.output("play saved-game.txt", stdin="1\n" * 100))
        self.assertTrue(self.json("score saved-game.txt")["over"])

    def test_a_stand_in_moves_for_whoever_resigned(self):
        self.write("game.txt", "size: 2x2\nplayers: 3\nseats: human greedy greedy\nresigned: 1 after 0\n")
        shown = self.output("play game.txt --work 100 --save on.txt")
        self.assertIn("Player 1: human, resigned; best stands in", shown)
        self.assertIn("The game is over. Player 1 resigned.", shown)
        self.assertNotIn(1, self.json("score on.txt")["winners"])

    def test_whoever_tries_a_bots_move_changes_places_with_it(self):
        self.write("game.txt", "size: 2x2\nplayers: 3\nseats: human greedy random\nmoves: a1-b1 b1-c1 a3-b3\n")
        for move, seats in enumerate(["human greedy random", "greedy human random", "random greedy human"], 1):
            self.output(f"play game.txt --before {move} --save {move}.txt")
            self.assertIn(f"seats: {seats}\n", self.read(f"{move}.txt"))

    def test_no_other_game_is_overwritten(self):
        for _ in range(3):
            self.output("play dots --bot greedy", stdin="a1-b1\n")
        self.assertEqual(len(self.usual_saves()), 3)
        self.write("mine.txt", "mine")
        self.assertIn("exists already", self.refusal("play dots --save mine.txt"))
        self.assertEqual(self.read("mine.txt"), "mine")
        self.write("empty.txt", "")
        self.output("play dots --save empty.txt")
        self.assertIn("size: 5x5", self.read("empty.txt"))

    def test_a_file_that_something_else_changed_is_left_alone(self):
        game = self.start("play dots --seats human human --save game.txt")
        while "Saving to" not in game.stdout.readline():
            self.assertIsNone(game.poll())
        self.write("game.txt", "another game")
        game.communicate("a1-b1\n")
        self.assertEqual(self.read("game.txt"), "another game")
        self.assertIn("a1-b1", self.read("game-2.txt"))

    def test_a_game_that_cannot_be_saved_is_printed(self):
        self.write("kibitzer", "a file where the folder should be")
        output, errors = self.call("play dots --seats human human", stdin="a1-b1\n")
        self.assertIn("not saved", errors)
        self.assertIn("moves: a1-b1", output)

    def test_a_file_cannot_start_a_program(self):
        self.assertIn("cannot name a command", self.refusal("play -", stdin="size: 1x1\nseats: exec:true human"))
        self.assertIn("name it again", self.refusal("play -", stdin="size: 1x1\nseats: exec human"))

    @posix_only("its keys are libedit's, and on_windows.py has those of the console")
    def test_a_terminal_has_line_editing_and_ctrl_c_leaves_cleanly(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        game = self.start("play dots --seats human human --save game.txt", stdin=theirs, stdout=theirs)
        os.close(theirs)

        def read_until(text):
            seen = b""
            while text not in seen:
                seen += os.read(ours, 4096)

        read_until(b"Player 1> ")
        os.write(ours, b"1-b1\x01a\n")  # Ctrl-A goes to the start of the line
        read_until(b"Player 2> ")
        self.assertIn("moves: a1-b1", self.read("game.txt"))
        self.wait_until(lambda: ") S " in Path(f"/proc/{game.pid}/stat").read_text())
        game.send_signal(signal.SIGINT)
        read_until(b"To resume")
        self.assertEqual(game.wait(), 0)

"""Rooms from end to end. Their rules are tested in tests/rooms."""

import importlib.util
import json
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
import unittest
from contextlib import closing

import jsonschema  # type: ignore[import]
from clients import PATIENCE, ROOT
from room_support import DOTS, Member, RoomTest
from support import FORMATS, WINDOWS


class Rooms(RoomTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_two_people_and_a_bot_play_cascadia_and_then_have_the_game(self):
        setup = {"game": "cascadia", "seats": ["human", "brute", "human"], "clock": {"seconds": 600, "increment": 1}}
        first, third = self.table(setup)
        watcher = self.join(self.code)
        for member in [first, third] * 20:
            seat = member.state["you"]["seats"][0]
            member.do("ping")
            member.wait_for(lambda: member.state["view"]["turn"] == seat)
            moves = member.do("legal", number=member.room["number"])["moves"]
            self.assertIsNone(member.move(next(move for move in moves if "@" in move)))
        watcher.wait_for(lambda: watcher.room["phase"] == "over")
        told = json.dumps([state for state in watcher.states + first.states if not state["view"]["over"]])
        for secret in ("deal:", first.key, third.key):
            self.assertNotIn(secret, told)
        self.assertEqual(watcher.state["you"], {"seats": [], "finished": []})

        game = third.state["you"]["finished"][0]
        self.assertEqual((game["seat"], game["names"]), (3, ["Name 1", "brute", "Name 3"]))
        self.write("game.txt", game["position"])
        self.assertEqual(self.json("score game.txt")["players"], watcher.state["view"]["score"]["players"])
        schema = json.loads((ROOT / "protocol.schema.json").read_text())
        for state in (first.states[0], third.state):
            jsonschema.validate(state, {**schema, "$ref": "#/definitions/RoomEvent"})

    def test_a_key_opens_its_own_seat_and_no_other_room(self):
        first, _ = self.table()
        self.table()
        self.join(self.code, first)
        self.assertEqual(first.state["you"]["seats"], [])
        self.assertEqual(first.move("a1-b1"), "room.not_seated")
        self.assertEqual(first.error("join", room=first.key), "room.unknown")
        self.assertEqual(first.error("join", room=self.code, key="short"), "room.wrong_secret")

    def test_bad_requests_get_an_error_in_their_language_and_the_room_goes_on(self):
        stranger = self.connect()
        self.assertEqual(stranger.error("move", number=1, move="a1-b1"), "room.not_joined")
        self.assertEqual(stranger.error("create", **{**DOTS, "settings": {"size": "99x1"}})[:5], "dots_")
        self.assertEqual(stranger.error("crate"), "request.unknown_command")
        self.assertEqual(stranger.error("ping", colour="red"), "request.unknown_key")
        self.assertEqual(stranger.socket.ask("{")["error"]["code"], "json.invalid")
        self.assertIn("ruang", stranger.ask("join", room="none", language="id")["error"]["message"])
        stranger.socket.send(" " * 20_000)
        self.assertEqual(stranger.socket.frame()[0], 8)
        self.assertIsNone(self.table()[0].move("a1-b1"))

    def test_a_repeated_create_makes_one_room(self):
        member = self.connect()
        for _ in range(2):
            member.do("create", **DOTS, room="r" * 22, key=member.key)
        self.assertEqual(self.sql("SELECT COUNT(*) FROM rooms"), [(1,)])

    def test_a_flag_falls_with_nobody_there(self):
        first, second = self.table({**DOTS, "clock": {"seconds": 1, "increment": 0}})
        first.move("a1-b1")
        first.socket.close()
        second.socket.close()
        self.wait_until(lambda: "out of time" in self.sql("SELECT record FROM rooms")[0][0])
        self.assertEqual(self.join(self.code, first).state["view"]["score"]["winners"], [1])

    def test_dead_connections_do_not_shut_a_seat_out(self):
        first, _ = self.table()
        oldest = first.socket
        for _ in range(4):
            self.join(self.code, first)
        self.assertIsNone(first.move("a1-b1"))
        self.assertTrue(oldest.stream.read())  # to its end

    def test_after_a_kill_everyone_is_back_in_the_same_game(self):
        first, second = self.table({**DOTS, "seats": ["human", "greedy", "human"]})
        first.move("a1-b1")
        self.restart()
        self.join(self.code, first).do("move", number=1, move="a1-b1")
        self.join(self.code, second).wait_for(lambda: second.state["view"]["turn"] == 3)
        self.assertEqual((second.moves[0], len(second.moves), second.state["you"]["seats"]), ("a1-b1", 2, [3]))

    def test_on_a_full_disk_a_move_is_refused_and_later_taken(self):
        first, second = self.table()
        limits = resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
        self.assertEqual(first.move("a1-b1"), "room.not_stored")
        self.assertEqual(self.connect().error("create", **DOTS), "room.not_stored")
        self.assertEqual(self.server.get("/health")[0], 503)
        self.assertEqual(self.join(self.code, second).moves, [])
        self.assertFalse(any(state["view"]["history"] for state in first.states))
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, limits)
        self.wait_until(lambda: self.server.get("/health")[0] == 200)
        self.assertIsNone(first.move("a1-b1"))
        self.restart()
        self.assertEqual(self.join(self.code, second).moves, ["a1-b1"])
        self.assertRegex(self.server.log.read_text(), "(?s)cannot be stored.*can be stored again")

    def test_a_room_expires_when_its_time_has_come(self):
        first, _ = self.table()
        old = self.code
        self.assertAlmostEqual(self.join(old).room["expires"], time.time() + 365 * 86400, delta=PATIENCE)
        self.table()
        self.sql("UPDATE rooms SET expires = 1 WHERE id = 1")
        self.restart()
        self.assertEqual(self.connect().error("join", room=old), "room.unknown")
        self.join(self.code)

    def test_two_servers_on_one_data_folder_share_a_room(self):
        first, second = self.table()
        port = int(self.start("serve --port 0").stdout.readline().split(":")[2].strip("/\n"))
        self.server.port = port
        self.join(self.code, second)
        first.move("a1-b1")
        second.wait_for(lambda: second.moves)
        second.move("a1-a2")
        first.wait_for(lambda: first.moves == ["a1-b1", "a1-a2"])

    def test_a_backup_of_a_running_server_can_be_put_back(self):
        first, second = self.table()
        first.move("a1-b1")
        self.call("backup copy.db")
        self.assertIn("copy.db exists", self.refusal("backup copy.db"))
        self.assertIn("cannot copy", self.call("backup none/copy.db", status=1)[1])
        if not WINDOWS:  # where a file has the access rights of its folder
            self.assertEqual((self.folder / "copy.db").stat().st_mode & 0o077, 0)
        second.move("a1-a2")
        self.server.kill()
        for file in self.database.parent.glob("kibitzer.db*"):
            file.unlink()
        self.assertIn("nothing to back up", self.refusal("backup other.db"))
        shutil.copy(self.folder / "copy.db", self.database)
        self.server.start()
        self.assertEqual(self.join(self.code, second).moves, ["a1-b1"])

    def test_a_database_of_version_2_opens(self):
        self.server.kill()
        for file in self.database.parent.glob("kibitzer.db*"):
            file.unlink()
        with closing(sqlite3.connect(self.database)) as database:
            database.executescript((FORMATS / "database-2.sql").read_text())
        self.server.start()
        member = Member()
        member.key = "key-of-the-first-person"
        self.join("a-game-with-a-proposal", member)
        self.assertEqual((len(member.moves), member.room["proposal"]["kind"]), (2, "takeback"))
        self.assertIn("forfeit: 2", self.join("a-game-that-has-finished", member).state["you"]["finished"][0]["position"])
        self.assertEqual(self.join("a-sheet-with-one-board", member).state["view"]["score"]["players"][0]["forest"], 4)

    @unittest.skipUnless(importlib.util.find_spec("websockets"), "the package websockets is absent")
    def test_the_example_bot_takes_a_seat(self):
        person = self.connect()
        person.do("create", **DOTS, key=person.key)
        person.do("sit", seat=1, name="Person")
        words = [sys.executable, ROOT / "examples/room_bot.py", person.room["link"], "2"]
        bot = self.enterContext(subprocess.Popen(words, stdout=subprocess.PIPE, text=True))
        self.addCleanup(bot.kill)
        person.wait_for(lambda: person.room["phase"] == "playing")
        while person.room["phase"] == "playing":
            person.move(person.state["view"]["legal"][0])
            person.wait_for(lambda: person.state["view"]["turn"] == 1 or person.state["view"]["over"])
        self.assertIn(" ".join(person.moves), bot.communicate(timeout=PATIENCE)[0])

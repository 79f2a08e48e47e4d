"""What guests on the local network and strangers on a public server get, and what they do not."""

import http.client
import json
import os
import shutil
import socket
import ssl
import subprocess
import unittest
from contextlib import closing, suppress
from urllib.parse import urlsplit

from clients import ENDLESS, HOST, KIBITZER, PATIENCE, ROOT, SCORE, WebSocket
from room_support import DOTS, Member, RoomTest
from support import STOP

SYNC = json.dumps({"database": "", "since": 0, "changes": []})
PUBLIC = ("--public", "https://club.example")


class GuestTest(RoomTest):
    def get(self, target, method="GET", body=None, **headers):
        with closing(http.client.HTTPConnection(HOST, self.server.port, timeout=PATIENCE)) as connection:
            connection.request(method, target, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response


class LocalNetwork(GuestTest):
    def test_a_rooms_link_admits_a_guest_but_not_to_the_hosts_games(self):
        self.serve("--lan", "--address", HOST)
        host_token = self.server.url.query
        host, _ = self.table(target="/rooms?" + host_token)
        link = urlsplit(host.room["link"])
        self.assertEqual((host.room["reach"], link.fragment), ("network", "/room/" + self.code))
        self.assertNotIn(host_token[6:], json.dumps(host.states))
        cookie = self.get("/?" + link.query).headers["Set-Cookie"].split(";")[0]
        self.assertEqual(self.get("/", Cookie=cookie).status, 200)
        self.assertEqual(self.get("/store", "POST", SYNC, Cookie=cookie).status, 204)
        self.assertEqual(self.get("/store?token=" + link.query[6:], "POST", SYNC).status, 403)
        self.assertEqual(self.get("/store?" + host_token, "POST", SYNC, Cookie=cookie).status, 200)
        self.assertEqual(self.socket("/engine", Cookie=cookie).ask(SCORE)["game"], "dots")
        self.assertEqual(self.join(self.code, Cookie=cookie).error("create", **DOTS), "room.not_host")
        self.assertEqual(self.socket().status, 403)

        self.restart()
        self.join(self.code, Cookie=cookie)
        self.server.flags += ("--new-token",)
        self.restart()
        self.assertEqual(self.socket(Cookie=cookie).status, 403)


class Public(GuestTest):
    def setUp(self):
        super().setUp()
        self.serve(*PUBLIC)

    def test_everybody_is_a_guest_even_from_loopback(self):
        self.assertEqual(self.get("/store", "POST", SYNC).status, 204)
        self.assertEqual(self.get("/", Host="club.example", Origin="https://club.example").status, 200)
        for headers in ({"Host": "other.example"}, {"Origin": "http://club.example"}):
            self.assertEqual(self.get("/", **headers).status, 403)
        self.assertIn("command line only", self.socket("/engine").ask({**ENDLESS, "model": "a"})["error"]["message"])
        self.assertIn("https://", self.refusal("serve --public club.example"))
        self.assertIn("--lan", self.refusal("serve --public https://club.example --lan"))

    def test_the_health_check_and_the_log_tell_no_secret(self):
        first, second = self.table(X_Forwarded_For="203.0.113.9")
        first.move("a1-b1")
        self.assertEqual(json.loads(self.get("/health").text), {"status": "ok", "rooms": 1, "connections": 3})
        self.server.process.send_signal(STOP)
        self.assertEqual(self.server.process.wait(PATIENCE), 0)
        log = self.server.log.read_text()
        self.assertIn("room 1 opened: dots game for 2", log)
        for secret in (self.code, first.key, second.key, "Name", "203.0.113.9"):
            self.assertNotIn(secret, log)

    def test_one_address_has_a_limit_of_rooms_which_it_cannot_dodge(self):
        for number in range(100):
            self.connect(X_Forwarded_For=f"10.0.0.{number}, 2001:db8::{number}").do("create", **DOTS)
        self.assertEqual(self.connect(X_Forwarded_For="2001:db8:0:ff::1").error("create", **DOTS), "room.too_many")
        self.connect(X_Forwarded_For="2001:db8:0:100::1").do("create", **DOTS)

    def test_one_address_has_a_limit_of_connections(self):
        crowd = [self.socket(X_Forwarded_For="203.0.113.9") for _ in range(401)]
        self.assertEqual([client.status for client in crowd], [101] * 400 + [429])
        self.assertIsNone(self.table()[0].move("a1-b1"))
        crowd[0].close()
        self.wait_until(lambda: self.socket(X_Forwarded_For="203.0.113.9").status == 101)

    def test_a_full_gallery_still_admits_the_players(self):
        first, _ = self.table()
        for _ in range(49):  # beside the connection that made the room
            self.join(self.code)
        self.assertEqual(self.connect().error("join", room=self.code), "room.crowded")
        self.assertIsNone(self.join(self.code, first).move("a1-b1"))
        self.assertEqual(first.error("join", room=self.code), "room.crowded")

        code = first.do("create", **DOTS)["room"]
        for _ in range(50):
            self.join(code)
        self.join(code).do("sit", seat=1, name="Invited")

    def test_a_flood_and_endless_searches_wait_while_others_play(self):
        heavy = {"X_Forwarded_For": "203.0.113.9"}
        flooder = self.connect(**heavy)
        for _ in range(3000):  # which take minutes at the rate that is allowed
            flooder.socket.send({"command": "ping"})
        flooder.socket.send({"command": "create", **DOTS})
        for _ in range(20):
            self.socket("/engine", **heavy).send({**ENDLESS, "time": None, "work": 2**60})
        (person,) = self.table({**DOTS, "seats": ["human", "greedy"]})
        person.move("a1-b1")
        person.wait_for(lambda: len(person.moves) == 2)
        self.assertEqual(self.socket("/engine").ask({**ENDLESS, "bot": "greedy"})["bot"], "greedy")
        self.assertEqual(self.socket("/engine", **heavy).ask(SCORE)["game"], "dots")
        self.assertEqual(self.sql("SELECT COUNT(*) FROM rooms"), [(1,)])
        self.server.process.send_signal(STOP)
        self.assertEqual(self.server.process.wait(PATIENCE), 0)

    def test_a_guest_can_cancel_a_search(self):
        client = self.socket("/engine")
        client.send({**ENDLESS, "time": None, "work": 2**60})
        self.assertTrue(client.ask({"command": "cancel"})["cancelled"])

    def test_an_address_that_holds_too_much_memory_loses_its_largest_requests(self):
        crowd = [self.socket("/engine", X_Forwarded_For="203.0.113.9") for _ in range(6)]
        for client in crowd:
            with suppress(ConnectionError):
                client.connection.sendall(client.wrapped(bytes(7 << 20))[:-1])
        self.wait_until(lambda: json.loads(self.get("/health").text)["connections"] == 4)


class Recipes(GuestTest):
    @unittest.skipUnless(shutil.which("caddy"), "Caddy is absent")
    def test_a_game_goes_through_the_caddy_example_over_https(self):
        with socket.create_server((HOST, 0)) as free:
            port = free.getsockname()[1]
        site = f"localhost:{port}"
        self.serve("--public", "https://" + site)
        example = (ROOT / "recipes/Caddyfile").read_text()
        # These options keep Caddy to its one port on loopback, and its certificate out of the system's store.
        options = f"{{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind {HOST}\n}}\n"
        self.write("Caddyfile", options + example.replace("club.example", site).replace("7457", str(self.server.port)))
        env = {**os.environ, **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))}
        caddy = self.enterContext(subprocess.Popen(["caddy", "run"], cwd=self.folder, env=env, stderr=subprocess.DEVNULL))
        self.addCleanup(caddy.kill)

        def secure():
            trust = ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")
            return trust.wrap_socket(socket.create_connection((HOST, port), PATIENCE), server_hostname="localhost")

        def is_up():
            with suppress(OSError), secure():
                return True

        def device(**headers):
            member = Member()
            member.socket = WebSocket(secure(), port, "/rooms", Host=site, Origin="https://" + site, **headers)
            self.addCleanup(member.socket.close)
            return member

        self.wait_until(is_up)
        with closing(http.client.HTTPConnection(site)) as browser:
            browser.sock = secure()
            browser.request("GET", "/app.js", headers={"Accept-Encoding": "gzip"})
            self.assertEqual(browser.getresponse().headers["Content-Encoding"], "gzip")
        first, second = device(), device()
        code = first.do("create", **DOTS)["room"]
        self.assertEqual(first.room["link"], f"https://{site}/#/room/{code}")
        second.do("join", room=code)
        first.do("sit", seat=1, name="First")
        second.do("sit", seat=2, name="Second")
        first.move("a1-b1")
        second.wait_for(lambda: second.moves == ["a1-b1"])
        for _ in range(99):
            first.do("create", **DOTS)
        self.assertEqual(device(X_Forwarded_For="203.0.113.9").error("create", **DOTS), "room.too_many")

    @unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is absent")
    def test_systemd_accepts_the_unit(self):
        unit = (ROOT / "recipes/kibitzer.service").read_text()
        self.write("kibitzer.service", unit.replace("/usr/bin/kibitzer", KIBITZER))
        verdict = subprocess.run(["systemd-analyze", "verify", self.folder / "kibitzer.service"], capture_output=True)
        self.assertEqual((verdict.returncode, b"kibitzer" in verdict.stderr), (0, False), verdict.stderr)

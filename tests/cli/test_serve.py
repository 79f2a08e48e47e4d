"""`kibitzer serve` and its guards, all through loopback."""

import http.client
import json
import signal
import socket
import sqlite3
import struct
from contextlib import closing
from urllib.parse import urlsplit

from clients import ENDLESS, SCORE, UPGRADE, WebSocket
from support import FORMATS, WINDOWS, CommandTest


class Serve(CommandTest):
    def serve(self, flags="--port 0"):
        self.server = self.start("serve " + flags)
        self.url = urlsplit(self.server.stdout.readline().strip())
        self.assertEqual(self.url.hostname, "127.0.0.1")

    def get(self, target="/", method="GET", body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.url.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request(method, target, body, headers)
        response = connection.getresponse()
        self.addCleanup(response.close)
        return response

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.url.port), timeout=60)
        self.addCleanup(connection.close)
        return connection

    def client(self):
        client = WebSocket(self.connect(), self.url.port)
        self.addCleanup(client.close)
        return client

    def test_it_serves_the_page_and_no_file(self):
        self.serve()
        page = self.get()
        self.assertIn(b"<title>Kibitzer", page.read())
        self.assertIn("default-src 'self'", page.headers["Content-Security-Policy"])
        self.assertEqual([self.get(path).status for path in ("/app.js", "/../README.md", "/engine")], [200, 404, 400])
        self.assertEqual(self.get(method="POST").status, 405)
        self.assertEqual(self.get(method="HEAD").read(), b"")

    def test_a_foreign_host_or_origin_is_refused(self):
        self.serve()
        own = f"localhost:{self.url.port}"
        self.assertEqual(self.get("/engine", Host=own, Origin="http://" + own, **UPGRADE).status, 101)
        for headers in (
            {"Host": f"example.test:{self.url.port}"},
            {"Host": "localhost:1"},
            {"Host": own + ".example.test"},
            {"Origin": "http://example.test"},
            {"Origin": "http://localhost:1"},
            {"Origin": "https://" + own},
            {"Origin": "null"},
            {"Origin": ""},
        ):
            self.assertEqual(self.get(**headers).status, 403, headers)
            self.assertEqual(self.get("/engine", **headers, **UPGRADE).status, 403, headers)

    def test_lan_needs_its_token(self):
        self.serve("--lan --address 127.0.0.1 --port 0")
        self.assertRegex(self.url.query, "^token=[0-9a-f]{32}$")
        for target in ("/", "/app.js", "/?token=", "/?" + self.url.query[:-1], "/engine"):
            self.assertEqual(self.get(target, **UPGRADE).status, 403)
        welcome = self.get("/?" + self.url.query)
        self.assertEqual((welcome.status, welcome.headers["Location"]), (303, "/"))
        cookie = welcome.headers["Set-Cookie"].split(";")[0]
        self.assertEqual(self.get(Cookie="other=1; " + cookie).status, 200)
        self.assertEqual(self.get("/engine", Cookie=cookie, **UPGRADE).status, 101)
        self.assertEqual(self.get("/engine", Cookie=cookie, Origin="http://example.test", **UPGRADE).status, 403)
        self.server.send_signal(signal.SIGINT)
        self.assertIn("█ ▄▄▄▄▄ █", self.server.stdout.read())
        self.assertIn("--lan", self.refusal("serve --address 127.0.0.1"))

    def test_a_request_can_name_no_program_and_no_path(self):
        self.serve()
        client = self.client()
        for keys in ({"bot": "exec:touch ran"}, {"model": "ran"}, {"bot": "best:model=ran"}):
            self.assertIn("command line only", client.ask({**ENDLESS, **keys})["error"]["message"])
        self.assertEqual(list(self.folder.rglob("ran")), [])

    def test_broken_and_silent_clients_do_not_stall_the_rest(self):
        self.serve()
        for _ in range(300):
            self.connect().sendall(b"GET / HTT")
        for junk, status in ((b"\x00\xff junk\r\n\r\n", b" 400 "), (b"GET / HTTP/1.1\r\nA: " + b"a" * 16400, b" 431 ")):
            connection = self.connect()
            connection.sendall(junk)
            self.assertIn(status, connection.recv(100))
        self.client().connection.sendall(b"\x81\xfe\x10\x00 half a message")
        huge = self.client()
        huge.connection.sendall(b"\x81\xff" + struct.pack("!Q", 9 << 20) + bytes(4))
        self.assertEqual(huge.frame(), (8, struct.pack("!H", 1009)))
        client = self.client()
        self.assertIn("not valid JSON", client.ask("{")["error"]["message"])
        self.assertEqual(client.ask(SCORE)["game"], "dots")
        self.assertEqual(self.get().status, 200)

    def test_a_client_that_never_reads_is_dropped(self):
        self.serve()
        deaf = self.client()
        with self.assertRaises(ConnectionError):
            for _ in range(1_000_000):
                deaf.send({"command": "view", "position": "size: 25x25"})
        self.assertEqual(self.client().ask(SCORE)["game"], "dots")

    def test_fifty_search_at_once_and_the_server_still_answers_and_stops(self):
        self.serve()
        crowd = [self.client() for _ in range(50)]
        for client in crowd:
            client.send(ENDLESS)
        self.assertEqual(self.client().ask(SCORE)["game"], "dots")
        self.assertTrue(crowd[-1].ask({"command": "cancel"})["cancelled"])
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(20), 0)

    def test_a_client_past_the_limit_waits_for_one_to_leave(self):
        self.serve()
        crowd = [self.client() for _ in range(129)]
        self.assertEqual([client.status for client in crowd], [101] * 128 + [503])
        crowd[0].send({**ENDLESS, "time": None, "work": 2**60})
        crowd[0].close()
        self.wait_until(lambda: self.client().status == 101)

    def sync(self, database="", since=0, changes=(), status=200):
        changes = [dict(zip(("key", "value", "revision"), change)) for change in changes]
        reply = self.get("/store", "POST", json.dumps({"database": database, "since": since, "changes": changes}))
        self.assertEqual(reply.status, status)
        return json.load(reply) if status == 200 else reply.read().decode()

    def stored(self):
        return {entry["key"]: entry["value"] for entry in self.sync()["entries"]}

    def restart(self, flags="--port 0"):
        self.server.kill()
        self.server.wait()
        self.serve(flags)

    def test_what_is_stored_outlasts_a_kill_and_shows_at_any_port(self):
        self.serve()
        database = self.sync()["database"]
        self.sync(database, changes=[("game", "ünï'code\0", 0)])
        self.restart()
        self.serve()
        self.assertEqual(self.stored(), {"game": "ünï'code\0"})
        if not WINDOWS:  # where a file has the access rights of its folder
            self.assertEqual((self.folder / "kibitzer/kibitzer.db").stat().st_mode & 0o077, 0)

    def test_nobody_overwrites_what_they_have_not_seen(self):
        self.serve()
        database = self.sync()["database"]
        self.sync(database, changes=[("game", "first", 0)])
        late = self.sync(database, changes=[("game", "unaware", 0), ("other", "new", 0)])
        self.assertEqual([(entry["value"], entry["revision"]) for entry in late["entries"]], [("first", 1), ("new", 2)])
        self.sync("another database", 2, [("game", "foreign", 1)])
        aware = self.sync(database, 2, [("game", "second", 1)])
        self.assertEqual(aware["entries"], [{"key": "game", "value": "second", "revision": 3}])

    def test_a_large_store_comes_in_pages(self):
        self.serve()
        database = self.sync()["database"]
        first = self.sync(database, changes=[(key, key * 600_000, 0) for key in "abc"])
        second = self.sync(database, first["entries"][-1]["revision"])
        self.assertEqual([(len(page["entries"]), page["more"]) for page in (first, second)], [(2, True), (1, False)])

    def test_the_store_refuses_what_is_foreign_broken_or_too_large(self):
        self.serve()
        self.assertEqual(self.get("/store", "POST", "{}", Origin="http://example.test").status, 403)
        self.assertEqual(self.get("/store").status, 405)
        for body in ("", "[" * 100, "{}", '{"database": "", "since": 1e99, "changes": []}'):
            self.assertEqual(self.get("/store", "POST", body).status, 400, body)
        self.assertEqual(self.get("/store", "POST", **{"Content-Length": str(5 << 20)}).status, 413)

    def test_a_damaged_or_newer_database_is_left_alone_and_the_app_is_served(self):
        path = self.folder / "kibitzer/kibitzer.db"
        path.parent.mkdir()
        with closing(sqlite3.connect(path)) as newer:
            newer.execute("PRAGMA user_version = 3")
        for content, cause in ((path.read_bytes(), "newer release"), (b"no database" * 99, "not a database")):
            path.write_bytes(content)
            self.serve()
            self.assertIn(cause, self.server.stderr.readline())
            self.assertEqual(self.get().status, 200)
            self.sync(status=507)
            self.assertEqual(path.read_bytes(), content)
            # It keeps trying the file, and would make a database of it while the next round has it empty.
            self.server.kill()
            self.server.wait()

    def test_a_database_of_version_1_opens(self):
        (self.folder / "kibitzer").mkdir()
        with closing(sqlite3.connect(self.folder / "kibitzer/kibitzer.db")) as database:
            database.executescript((FORMATS / "database-1.sql").read_text())
        self.serve()
        self.assertEqual(json.loads(self.stored()["learned:lesson:dots/rules"])["steps"], 4)

    def test_the_token_outlasts_a_restart_until_it_is_replaced(self):
        lan = "--lan --address 127.0.0.1 --port 0"
        self.serve(lan)
        token = self.url.query
        self.assertEqual(self.get("/store", "POST", "{}").status, 403)
        self.restart(lan)
        self.assertIn("Max-Age", self.get("/?" + token).headers["Set-Cookie"])
        self.assertIn("stop it first", self.refusal(f"serve {lan} --new-token"))
        self.restart(lan + " --new-token")
        self.assertEqual(self.get("/?" + token).status, 403)

    def test_a_second_serve_opens_the_running_one(self):
        self.serve()
        self.restart()
        output, errors = self.call("serve")
        self.assertEqual(output, self.url.geturl() + "\n")
        self.assertIn("already running", errors)

    def test_a_port_that_is_taken_is_named(self):
        self.serve()
        _, errors = self.call(f"serve --port {self.url.port}", status=1)
        self.assertIn(f"cannot listen on 127.0.0.1:{self.url.port}", errors)

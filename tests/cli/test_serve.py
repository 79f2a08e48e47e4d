"""`kibitzer serve` and its guards, all through loopback."""

import http.client
import signal
import socket
import struct
from urllib.parse import urlsplit

from clients import ENDLESS, SCORE, UPGRADE, WebSocket
from support import CommandTest


class Serve(CommandTest):
    def serve(self, flags="--port 0"):
        self.server = self.start("serve " + flags)
        self.url = urlsplit(self.server.stdout.readline().strip())
        self.assertEqual(self.url.hostname, "127.0.0.1")

    def get(self, target="/", method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.url.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request(method, target, headers=headers)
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
        self.assertEqual(list(self.folder.iterdir()), [])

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
        huge.connection.sendall(b"\x81\xff" + struct.pack("!Q", 2 << 20) + bytes(4))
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

    def test_a_port_that_is_taken_is_named(self):
        self.serve()
        _, errors = self.call(f"serve --port {self.url.port}", status=1)
        self.assertIn(f"cannot listen on 127.0.0.1:{self.url.port}", errors)

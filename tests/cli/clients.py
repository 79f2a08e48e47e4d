"""Clients of the built command and gauges of its process, for the tests, scripts/growth and scripts/soak."""

import ctypes
import http.client
import json
import os
import socket
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, Self
from urllib.parse import urlsplit

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
KIBITZER = os.path.abspath(os.environ.get("KIBITZER", ROOT / "build/kibitzer"))
HOST = "127.0.0.1"
PATIENCE = int(os.environ.get("KIBITZER_PATIENCE", 60))  # seconds; a sanitizer needs more
SCORE: Json = {"command": "score", "position": "size: 1x1"}
ENDLESS: Json = {"command": "advise", "position": "size: 9x9", "bot": "minimax", "time": 1000}
PING, PONG = 9, b"\x8a\x80" + bytes(4)
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a2liaXR6ZXIga2liaXR6IQ==",
}


def untimed(report: Any) -> Any:
    """A report without the figures that depend on the clock."""
    if isinstance(report, dict):
        return {key: untimed(value) for key, value in report.items() if not key.startswith("seconds")}
    return [untimed(item) for item in report] if isinstance(report, list) else report


def lines_of(rows: int, columns: int) -> list[str]:
    """Every line of a board of Dots and Boxes."""

    def dot(row: int, column: int) -> str:
        return f"{chr(ord('a') + column)}{row + 1}"

    across = [f"{dot(row, at)}-{dot(row, at + 1)}" for row in range(rows + 1) for at in range(columns)]
    return across + [f"{dot(row, at)}-{dot(row + 1, at)}" for row in range(rows) for at in range(columns + 1)]


class Client:
    """One end of the engine protocol."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.stream = connection.makefile("rb")

    def send(self, request: Json | str) -> None:
        self.connection.sendall(self.wrapped((request if isinstance(request, str) else json.dumps(request)).encode()))

    def receive(self) -> Json:
        answer: Json = json.loads(self.message())
        return answer

    def ask(self, request: Json | str) -> Json:
        self.send(request)
        return self.receive()

    def close(self) -> None:
        self.stream.close()
        self.connection.close()

    def wrapped(self, data: bytes) -> bytes:
        return data + b"\n"

    def message(self) -> bytes:
        return self.stream.readline()


class WebSocket(Client):
    """As much of a client as the tests need. Its mask is zero."""

    def __init__(self, connection: socket.socket, port: int, target: str = "/engine", **more: str) -> None:
        super().__init__(connection)
        fields = {"Host": f"{HOST}:{port}", **UPGRADE, **{name.replace("_", "-"): more[name] for name in more}}
        headers = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        connection.sendall(f"GET {target} HTTP/1.1\r\n{headers}\r\n".encode())
        self.status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():
            pass

    def frame(self) -> tuple[int, bytes]:
        kind, size = self.stream.read(2)
        if size >= 126:
            size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
        return kind & 15, self.stream.read(size)

    def wrapped(self, data: bytes) -> bytes:
        long = struct.pack("!BH", 0x80 | 126, len(data)) if len(data) < 2**16 else struct.pack("!BQ", 0xFF, len(data))
        size = bytes([0x80 | len(data)]) if len(data) < 126 else long
        return b"\x81" + size + bytes(4) + data

    def message(self) -> bytes:
        while (frame := self.frame())[0] == PING:
            self.connection.sendall(PONG)
        return frame[1]


@dataclass(frozen=True)
class Vitals:
    mib: float
    peak_mib: float
    threads: int
    descriptors: int


class Running:
    """A process that lasts as long as a `with` block."""

    process: "subprocess.Popen[bytes]"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self.process:
            self.process.kill()

    def vitals(self) -> Vitals:
        folder = Path(f"/proc/{self.process.pid}")
        status = {line.split(":")[0]: line.split()[1:] for line in (folder / "status").read_text().splitlines()}
        # Not VmRSS: the kernel may drop idle pages of the program's own file, which would hide a leak.
        now, peak, threads = (int(status[key][0]) for key in ("RssAnon", "VmHWM", "Threads"))
        return Vitals(now / 1024, peak / 1024, threads, len(os.listdir(folder / "fd")))


class Engine(Running):
    """`kibitzer engine`, on a pair of sockets so that a wait for it can time out."""

    def __init__(self, *flags: str) -> None:
        ours, theirs = socket.socketpair()
        ours.settimeout(PATIENCE)
        with theirs:
            self.process = subprocess.Popen([KIBITZER, "engine", *flags], stdin=theirs.fileno(), stdout=theirs.fileno())
        self.client = Client(ours)

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self.client.close()


class Server(Running):
    """`kibitzer serve`, on a free port of loopback, with a data folder of its own."""

    def __init__(self, *flags: str) -> None:
        self.flags = flags
        self.data = TemporaryDirectory()
        self.log = Path(self.data.name) / "log"
        self.port = 0
        self.start()

    def start(self) -> None:
        words = [KIBITZER, "serve", "--port", str(self.port), *self.flags]
        env = {**os.environ, "XDG_DATA_HOME": self.data.name}
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(words, env=env, stdout=subprocess.PIPE, stderr=log)
        assert self.process.stdout is not None
        self.url = urlsplit(self.process.stdout.readline().decode().strip())
        if self.url.port is None:
            raise RuntimeError("the server did not start")
        self.port = self.url.port

    def kill(self) -> None:
        """`start` then brings it back at the same port, with the same data."""
        super().__exit__()

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.data.cleanup()

    def connect(self) -> socket.socket:
        connection = socket.create_connection((HOST, self.port), timeout=PATIENCE)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def client(self) -> WebSocket:
        client = WebSocket(self.connect(), self.port)
        if client.status != 101:
            raise RuntimeError(f"a WebSocket was refused with status {client.status}")
        return client

    def get(self, target: str, method: str = "GET") -> tuple[int, bytes]:
        connection = http.client.HTTPConnection(HOST, self.port, timeout=PATIENCE)
        try:
            connection.request(method, target)
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()


@dataclass(frozen=True)
class Cost:
    seconds: float  # of the processor
    peak_mib: float


def cost_of(words: list[str], folder: Path, stdin: str = "", output: str = os.devnull) -> Cost:
    """Runs the command in the folder, where it must succeed. The caller must have no other child at the time.

    Linux counts the memory of the process that started a program into that program's peak. So the small `setsid`
    starts it, and this process adopts it.
    """
    set_child_subreaper = 36
    ctypes.CDLL(None).prctl(set_child_subreaper, 1)
    # Random addresses move the peak by over 1 MiB from run to run.
    addr_no_randomize = 0x40000
    ctypes.CDLL(None).personality(addr_no_randomize)
    with TemporaryFile("w+") as typed, TemporaryFile("w+") as errors, open(folder / output, "w") as out:
        typed.write(stdin)
        typed.seek(0)
        env = {**os.environ, "XDG_DATA_HOME": str(folder)}
        command = ["setsid", "--fork", KIBITZER, *words]
        subprocess.run(command, cwd=folder, env=env, stdin=typed, stdout=out, stderr=errors, check=True)
        _, status, usage = os.wait4(-1, 0)
        if status != 0:
            errors.seek(0)
            raise RuntimeError(f"kibitzer {' '.join(words)} failed: {errors.read()}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)

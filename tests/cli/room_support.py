"""Clients of the rooms of `kibitzer serve`, all through loopback."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from clients import Server, WebSocket
from support import CommandTest

DOTS = {"game": "dots", "settings": {"size": "2x2"}, "seats": ["human", "human"]}


class Member:
    """One device. It keeps its key, and every state that it was sent."""

    def __init__(self):
        self.key = secrets.token_hex(16)
        self.states = []

    state = property(lambda self: self.states[-1])
    room = property(lambda self: self.state["room"])
    moves = property(lambda self: [played["move"] for played in self.state["view"]["history"]])

    def ask(self, command, **keys):
        self.socket.send({"command": command, **keys})
        while "event" in (answer := self.socket.receive()):
            self.states.append(answer)
        return answer

    def error(self, command, **keys):
        return self.ask(command, **keys).get("error", {}).get("code")

    def do(self, command, **keys):
        answer = self.ask(command, **keys)
        assert "error" not in answer, answer
        return answer

    def wait_for(self, condition):
        while not condition():
            self.states.append(self.socket.receive())

    def move(self, move):
        self.do("ping")
        return self.error("move", number=self.room["number"], move=move)


class RoomTest(CommandTest):
    def serve(self, *flags):
        self.server = self.enterContext(Server(*flags))
        self.database = Path(self.server.data.name) / "kibitzer/kibitzer.db"
        self.env["XDG_DATA_HOME"] = self.server.data.name

    def restart(self):
        self.server.kill()
        self.server.start()

    def sql(self, statement):
        with closing(sqlite3.connect(self.database)) as database, database:
            return database.execute(statement).fetchall()

    def socket(self, target="/rooms", **headers):
        client = WebSocket(self.server.connect(), self.server.port, target, **headers)
        self.addCleanup(client.close)
        return client

    def connect(self, member=None, target="/rooms", **headers):
        member = member or Member()
        member.socket = self.socket(target, **headers)
        return member

    def join(self, code, member=None, **how):
        member = self.connect(member, **how)
        member.do("join", room=code, key=member.key)
        return member

    def table(self, setup=DOTS, **how):
        """A room with someone in each seat that is for a person."""
        self.code = self.connect(**how).do("create", **setup)["room"]
        members = []
        for seat, who in enumerate(setup["seats"], 1):
            if who == "human":
                members.append(self.join(self.code, **how))
                members[-1].do("sit", seat=seat, name=f"Name {seat}")
        return members

#!/usr/bin/env python3
"""Takes a seat in a room and plays one game at random: room_bot.py LINK SEAT. It needs the package websockets."""

import asyncio
import json
import random
import secrets
import sys
from typing import Any
from urllib.parse import urlsplit

from websockets.client import connect
from websockets.exceptions import ConnectionClosed


def reply_to(message: dict[str, Any]) -> dict[str, Any] | None:
    """Each request has the number of its state as its id, so the answer to `legal` says which move it is for."""
    if "moves" in message:
        return {"command": "move", "number": message["id"], "move": random.choice(message["moves"])}
    if "event" not in message:
        return None
    room, seats = message["room"], message["you"]["seats"]
    if any(seat in room.get("proposal", {}).get("awaiting", []) for seat in seats):
        return {"command": "vote", "proposal": room["proposal"]["id"], "agree": True}
    if room["phase"] == "playing" and message["view"]["turn"] in seats:
        return {"id": room["number"], "command": "legal", "number": room["number"]}
    return None


async def play(link: str, seat: int) -> None:
    page = urlsplit(link)
    address = page._replace(scheme=page.scheme.replace("http", "ws"), path=page.path + "rooms", fragment="")
    join = {"command": "join", "room": page.fragment.split("/")[2], "key": secrets.token_hex(16)}
    async for socket in connect(address.geturl()):  # which connects again after a loss
        try:
            await socket.send(json.dumps(join))
            await socket.send(json.dumps({"command": "sit", "seat": seat, "name": f"Random {seat}"}))
            async for text in socket:
                message = json.loads(text)
                if "event" in message and message["you"]["finished"]:
                    game = message["you"]["finished"][-1]
                    print(game["position"])
                    await socket.send(json.dumps({"command": "received", "number": game["number"]}))
                    return
                if "error" in message and message["error"]["code"] == "room.not_stored":
                    await asyncio.sleep(1)
                    break
                if "error" in message and message["error"]["code"] != "room.stale":
                    sys.exit(message["error"]["message"])
                if request := reply_to(message):
                    await socket.send(json.dumps(request))
        except ConnectionClosed:
            pass


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1], int(sys.argv[2])))

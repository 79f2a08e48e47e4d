#!/usr/bin/env python3
"""Takes the most points at once: brute force in Cascadia, and any box in Dots and Boxes."""

import json
import random
import sys

for line in sys.stdin:
    request = json.loads(line)
    answer = {"id": request.get("id")}
    if request.get("command") != "advise" or not request.get("legal"):
        answer["error"] = {"message": "I only answer advise requests that list the legal moves"}
    elif "gains" not in request:
        answer["wants"] = ["data"]  # the request comes again, with what each move gains
    else:
        most = max(request["gains"])
        best = [move for move, gain in zip(request["legal"], request["gains"]) if gain == most]
        move = random.Random(request["seed"]).choice(best)
        answer["moves"] = [{"move": move, "value": most, "reason": f"the best of {len(request['legal'])}"}]
    print(json.dumps(answer), flush=True)

"""A bot that plays the first legal move once, and then misbehaves in the way that its first argument names.

With a second argument it starts two helpers, one of them a daemon, and adds all three process numbers to that file.
"""

import json
import os
import signal
import sys
import time

mode = sys.argv[1]

if len(sys.argv) > 2 and mode != "log":
    numbers = [os.getpid()]
    for daemon in (False, True):
        if sys.platform == "win32":
            import subprocess

            helper = [sys.executable, "-S", "-c", "import time; time.sleep(100)", __file__]
            numbers.append(subprocess.Popen(helper, creationflags=subprocess.DETACHED_PROCESS * daemon).pid)
            continue
        numbers.append(os.fork())
        if numbers[-1] == 0:
            if daemon:
                os.setsid()
            time.sleep(100)
            os._exit(0)
    with open(sys.argv[2], "a") as file:
        file.write("".join(f"{number}\n" for number in numbers))

for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    answer = {"id": request["id"], "moves": [{"move": request["legal"][0]}]}
    if mode == "log":
        with open(sys.argv[2], "a") as file:
            file.write(line)
    elif mode == "chatty":
        print("thinking " * 20000, file=sys.stderr)
        print(json.dumps({"id": request["id"], "final": False}), end="\r\n\r\n")
    elif count == 0:
        pass
    elif mode == "wait" and count == 1:
        open("waiting", "w").close()
        while os.path.exists("waiting"):
            time.sleep(0.01)
    elif mode == "exit":
        sys.exit("out of ideas")
    elif mode == "signal":
        if sys.platform == "win32":
            os._exit(0xC0000005 - 2**32)  # the status with which Windows ends a process for a bad address
        os.kill(os.getpid(), signal.SIGKILL)
    elif mode == "hang":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        time.sleep(100)
    elif mode in ("flood", "flood-lines"):
        while True:
            print(
                "x" * 5000 if mode == "flood" else json.dumps({**answer, "final": False, "pad": "x" * 5000}) + "\n",
                end="",
            )
    elif mode == "rubbish":
        print("\x1b[2J<b>hello</b>")
    elif mode == "illegal":
        answer["moves"] = [{"move": "z9-z8"}]
    elif mode == "wrong-id":
        answer["id"] = 0
    elif mode == "no-moves":
        answer["moves"] = "a1-b1"
    print(json.dumps(answer), flush=True)

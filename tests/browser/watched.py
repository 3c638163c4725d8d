"""`voiceprobe`, noting every connection and name look-up, and stopping those beyond loopback."""

import sys
from pathlib import Path

COMMAND = [sys.executable, "-P", __file__]
CONTACTS_FILE = "contacts.log"

# Where in each event's arguments the other side is named.
_TARGET_AT = {
    "socket.connect": 1,
    "socket.sendto": 1,
    "socket.sendmsg": 1,
    "socket.getaddrinfo": 0,
    "socket.gethostbyname": 0,
    "socket.gethostbyaddr": 0,
    "socket.getnameinfo": 0,
}


def watcher(log):
    def watch(event, arguments):
        target = arguments[_TARGET_AT[event]] if event in _TARGET_AT else None
        if target is None:
            return
        with log.open("a") as file:
            print(event, target, file=file)
        if (target[0] if isinstance(target, tuple) else target) != "127.0.0.1":
            raise PermissionError(f"{event} to {target} was stopped by the test")

    log.touch()
    return watch


if __name__ == "__main__":
    sys.addaudithook(watcher(Path(CONTACTS_FILE).resolve()))
    from voiceprobe.demo.cli.main import main

    sys.exit(main())

"""The lines of JSON between Replan and a program. See docs/protocol.md."""

import json
import os
import sys
from collections.abc import Callable
from typing import IO, Any

PROTOCOL = 1

Message = dict[str, Any]


class ReplanError(RuntimeError):
    """Replan refused something, or cannot be reached."""


class Wire:
    """Takes messages from Replan, and gives each one answer."""

    def __init__(self, messages: IO[bytes], answers: IO[bytes]) -> None:
        self._messages = messages
        self._answers = answers
        self._asked = 0

    def receive(self) -> Message | None:
        """Return the next message, or None once Replan has hung up."""
        for line in self._messages:
            # Options such as -Xlog make Java itself print here.
            if line.startswith(b"{"):
                message: Message = json.loads(line.decode())
                self._asked = message["id"]
                return message
        return None

    def answer(self, answer: Message) -> None:
        # The first line break ends any line that a print at import has left open.
        self._answers.write(f"\n{json.dumps({'id': self._asked, **answer})}\n".encode())
        self._answers.flush()


def greet(hello: Message) -> Message:
    """Return the answer to Replan's first message."""
    if hello["protocol"] != PROTOCOL:
        raise ReplanError(
            f"Replan speaks protocol {hello['protocol']}, and this package {PROTOCOL}; "
            "install the package that came with this Replan"
        )
    return {"protocol": PROTOCOL}


def serve(role: str, respond: Callable[[Message], Message]) -> None:
    """Answer the Replan that started this process, until it hangs up."""
    if os.isatty(0):
        sys.exit(f"This is a Replan {role}: name it under 'command:' in an experiment file.")
    messages, answers = _take_standard_streams()
    with messages, answers:
        wire = Wire(messages, answers)
        while (message := wire.receive()) is not None:
            if message["type"] != "hello":
                wire.answer(respond(message))
            elif message["role"] == role:
                wire.answer(greet(message))
            else:
                sys.exit(f"this calls run_{role}, but the experiment needs run_{message['role']}")


def _take_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Move the descriptors, so that C libraries and child processes cannot reach them either."""
    sys.stdout.flush()
    messages = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    # One stream keeps prints and a traceback in their order.
    sys.stdout = sys.stderr
    return messages, answers

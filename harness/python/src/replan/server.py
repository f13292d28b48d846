"""The ``replan serve`` process behind an environment."""

import shutil
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

from replan.wire import Message, ReplanError, Wire, greet

_SECONDS_TO_EXIT = 2


class Server:
    """A running Replan. It ends when it is closed, or when this process does."""

    def __init__(self, command: str, arguments: Sequence[str], folder: str) -> None:
        program = shutil.which(command)
        if program is None:
            raise ReplanError(
                f"cannot find '{command}'; put the bin folder of Replan's archive on PATH, "
                "or pass replan='path/to/replan'"
            )
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed by _stop)
        # In a session of its own, Replan survives a Ctrl-C that the caller survives.
        self._process = subprocess.Popen(
            [program, "serve", *arguments],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._wire = Wire(self._process.stdout, self._process.stdin)
        self._stop = weakref.finalize(self, _stop, self._process, self._errors)
        self.hello = self._receive()
        self.pending: Message | None = self.hello
        """The message that awaits its answer; None if an exchange was cut short."""
        self.exchange(greet(self.hello))

    def exchange(self, answer: Message) -> Message:
        """Answer the pending message, and return the next one."""
        self.pending = None
        # If Replan has ended, reading says why.
        with suppress(BrokenPipeError):
            self._wire.answer(answer)
        message = self.pending = self._receive()
        return message

    def close(self) -> None:
        self.pending = None
        self._stop()

    def _receive(self) -> Message:
        message = self._wire.receive()
        if message is None:
            code = self._process.wait()
            self._errors.seek(0)
            said = self._errors.read().decode(errors="replace").strip()
            self.close()
            raise ReplanError(said or f"Replan ended with exit code {code}")
        return message


def _stop(process: "subprocess.Popen[bytes]", errors: IO[bytes]) -> None:
    with errors, suppress(BrokenPipeError), process:
        # A forked child may hold the pipe open, so closing it is not enough.
        process.terminate()
        try:
            process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            process.kill()

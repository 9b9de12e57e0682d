"""The `heroclix-solo` command. Textual is loaded only when a screen opens."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from heroclix_solo.cli.arguments import parse
from heroclix_solo.cli.commands import Command
from heroclix_solo.cli.crash import report
from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.folders import saves_folder

BAD_INPUT, CRASHED, INTERRUPTED = 2, 1, 130
_READER_GONE = (errno.EPIPE, errno.EINVAL)  # as after `| head`; Windows says the second
_OUTPUT_FAULTS = (*_READER_GONE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    folder = None
    try:
        args = parse(argv)
        folder = saves_folder(args.saves)
        _run(args, folder)
        sys.stdout.flush()
    except Problem as problem:
        print(f"heroclix-solo: {problem}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.filename is None and error.errno in _OUTPUT_FAULTS:
            return _output_lost(error)
        print(report(error, folder), file=sys.stderr)
        return CRASHED
    return 0


def _run(args: Namespace, folder: Path) -> None:
    """Call the method that has the command's name."""
    name, commands = args.command or "home", Command
    if not hasattr(Command, name):
        from heroclix_solo.cli.new_games import NewGameCommand

        commands = NewGameCommand
    getattr(commands(args, folder), name)()


def _output_lost(error: OSError) -> int:
    """Return the exit status for output that could not be written, and say why if that helps."""
    with suppress(OSError):  # Without this, Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if error.errno in _READER_GONE:
        return 0
    cure = "Make room, or send it somewhere else."
    print(f"heroclix-solo: the output is cut short ({error.strerror}). {cure}", file=sys.stderr)
    return BAD_INPUT

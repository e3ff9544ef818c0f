"""The time limits that a script sets for itself, with `timeout` or `ulimit -t`."""

import re
import resource
import signal
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil

_TIMEOUT = re.compile(r"\S+(?: (?:-[ks]|--kill-after|--signal) \S+| -\S+)* (\d*\.?\d+)([smh]?) ")
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600}


class Alarm(NamedTuple):
    seconds: float
    process: psutil.Process
    signal: int  # what the process gets when its time is up

    def ring(self) -> None:
        """Make the limit expire now. The script then goes on, and judges as it would have later."""
        with suppress(psutil.Error):
            self.process.send_signal(self.signal)


def find_alarm(tree: Sequence[psutil.Process], busiest: psutil.Process) -> Alarm | None:
    """Give the limit that would end first."""
    found = []
    for process in tree:
        with suppress(psutil.Error):
            if process.name() == "timeout" and (stated := _TIMEOUT.match(" ".join(process.cmdline()))):
                found.append(Alarm(float(stated[1]) * _UNITS[stated[2]], process, signal.SIGALRM))
    with suppress(psutil.Error):
        soft, hard = busiest.rlimit(resource.RLIMIT_CPU)
        if soft != resource.getrlimit(resource.RLIMIT_CPU)[0]:
            found.append(Alarm(soft, busiest, signal.SIGKILL if soft == hard else signal.SIGXCPU))
    return min((alarm for alarm in found if alarm.seconds > 0), key=lambda alarm: alarm.seconds, default=None)

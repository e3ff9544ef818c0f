"""The compilers to bisect over: a list of installed ones, or the commits of a git repository."""

import subprocess
from pathlib import Path

from reducer.errors import ReduceError


class History:
    """From a good compiler to a bad one."""

    def __init__(self, entries: list[str]) -> None:
        if len(entries) < 2:
            raise ReduceError("bisect needs at least two compilers, from a good one to a bad one")
        self.entries = entries

    def title(self, position: int) -> str:
        return self.entries[position]

    def prepare(self, position: int, beside: bool = False) -> str:
        """What `{each}` stands for, until the next call; one that is `beside` stays. Raises `DoesNotBuild`."""
        return self.entries[position]


class DoesNotBuild(Exception):
    """With the end of the build's output."""


def _git(repository: Path, *arguments: str) -> str:
    done = subprocess.run(["git", "-C", repository, *arguments], capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise ReduceError(f"git {arguments[0]} failed: {done.stderr.strip()}")
    return done.stdout.strip()


class Commits(History):
    """Built in clones of its own, so that the user's checkout and its `.git` stay as they are."""

    def __init__(self, repository: Path, span: str, build: str, folder: Path) -> None:
        good, dots, bad = span.partition("..")
        if not dots or not good:
            raise ReduceError(f"--commits takes GOOD..BAD, not {span!r}")
        self._repository, self._build, self._folder = repository, build, folder
        ends = [
            _git(repository, "rev-parse", "--verify", "--end-of-options", f"{end}^{{commit}}")
            for end in (good, bad or "HEAD")
        ]
        base = _git(repository, "merge-base", *ends)
        if base != ends[0]:
            raise ReduceError(
                f"{good} is no ancestor of {bad or 'HEAD'}, so the bug may be older than their merge base, {base[:12]}."
                f" Give --commits {base[:12]}..{bad or 'HEAD'} if that one is good, and an earlier commit if it is not"
            )
        super().__init__(
            [ends[0], *_git(repository, "rev-list", "--first-parent", "--reverse", "..".join(ends)).split()]
        )
        self._built: dict[Path, int] = {}

    def title(self, position: int) -> str:
        return _git(self._repository, "log", "-1", "--format=%h %s", self.entries[position])

    def prepare(self, position: int, beside: bool = False) -> str:
        tree = self._folder / ("good" if beside else "tree")
        if not tree.exists():
            _git(
                self._folder,
                "clone",
                "--shared",
                "--no-checkout",
                _git(self._repository, "rev-parse", "--path-format=absolute", "--git-common-dir"),
                tree.name,
            )
        if self._built.pop(tree, None) != position:
            _git(tree, "checkout", "--force", "--detach", self.entries[position])
            done = subprocess.run(
                ["bash", "-c", self._build],
                cwd=tree,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            if done.returncode:
                raise DoesNotBuild(done.stdout[-600:].decode(errors="replace").strip())
        self._built[tree] = position
        return str(tree)

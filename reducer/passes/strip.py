"""Drop all locations and debug information at once. The search tries this first."""

from dataclasses import dataclass

from reducer.rewrite import Rewriter


@dataclass(frozen=True)
class Strip:
    everything: bool  # other metadata too

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.strips = self.everything or bool(rewriter.strips)

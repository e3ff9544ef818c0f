"""From a result to a bug report and a regression test."""

from reducer.report.folder import Report

__all__ = ["Report"]

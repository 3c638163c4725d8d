"""Why a request failed, found by running it again with one thing changed."""

from voiceprobe.probes.suite.diagnosis.running import (
    can_be_diagnosed,
    diagnose,
    diagnose_run,
    systems_of,
)
from voiceprobe.probes.suite.diagnosis.totals import findings

__all__ = ["can_be_diagnosed", "diagnose", "diagnose_run", "findings", "systems_of"]

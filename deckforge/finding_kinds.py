"""A kind of finding is declared once, beside the check that looks for it."""

from dataclasses import dataclass

from deckforge.findings import Finding, Severity


@dataclass(frozen=True, slots=True)
class Kind:
    id: str
    rule: str
    severity: Severity = Severity.ERROR

    def at(self, where: str, problem: str, advice: str, *, is_mild: bool = False) -> Finding:
        """A mild case of an error is a warning."""
        severity = Severity.WARNING if is_mild else self.severity
        return Finding(self.id, severity, where, self.rule, problem, advice)

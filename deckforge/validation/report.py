"""What a validation found, as text for people and as JSON for scripts."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from deckforge.findings import Finding, Severity
from deckforge.plural import count

FORMAT = 1


@dataclass(slots=True)
class Report:
    path: Path
    game: str  # "hitster", "snippsnapper", or "" if it cannot be told
    findings: list[Finding] = field(default_factory=list)
    proved: list[str] = field(default_factory=list)  # empty if there is an error
    notes: list[str] = field(default_factory=list)  # what was not looked at, and what the readers noticed

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.ERROR]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.WARNING]

    def passes(self, *, strict: bool = False) -> bool:
        return not (self.findings if strict else self.errors)


def report_json(report: Report, *, strict: bool = False) -> str:
    content = {
        "format": FORMAT,
        "path": str(report.path),
        "game": report.game,
        "ok": report.passes(strict=strict),
        "errors": len(report.errors),
        "warnings": len(report.warnings),
        "findings": [asdict(finding) for finding in report.findings],
        "proved": report.proved,
        "notes": report.notes,
    }
    return json.dumps(content, indent=1)


def report_text(report: Report) -> str:
    """Findings of one kind share their heading and advice. The verdict comes last, where the eye lands."""
    groups: dict[tuple[Severity, str, str, str], list[Finding]] = {}
    for finding in [*report.warnings, *report.errors]:
        groups.setdefault((finding.severity, finding.id, finding.rule, finding.advice), []).append(finding)
    blocks = [[f"Note: {note}" for note in report.notes]]
    for (severity, id_, rule, advice), findings in groups.items():
        lines = [f"  {finding.where}: {finding.problem}" for finding in findings]
        what_to_do = [f"  What to do: {advice}"] if advice else []
        blocks.append([f"{severity.title()} {id_} (rule {rule})", *lines, *what_to_do])
    if report.proved:
        blocks.append(["Proved:", *(f"  {claim}" for claim in report.proved)])
    totals = f"{count(len(report.errors), 'error')} and {count(len(report.warnings), 'warning')}"
    blocks.append([f"{report.path}: {totals if report.findings else 'no errors and no warnings'}."])
    return "\n\n".join("\n".join(block) for block in blocks if block)

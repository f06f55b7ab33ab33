"""The words of the `look` column."""


def look_problem(look: str) -> str:
    return ""

"""The flags that `validate` and `score deck` share."""

from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print the report as JSON.")]
ColumnsFlag = Annotated[
    str, typer.Option(metavar="LIST", help="A playlist's columns, such as artist,title,year.")
]
ChooseFlag = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Which playlist, in a file that holds several.")
]

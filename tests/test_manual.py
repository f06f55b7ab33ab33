import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_readme_lists_the_page_and_its_links_lead_somewhere(page):
    assert page == PAGES[0] or f"docs/{page.name}" in text(PAGES[0])
    for name, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text(page)):
        assert (page.parent / name).is_file(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(page.parent / name).lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", text(CHECKOUT / "docs/architecture.md"), re.S)
    exec(example, {})
    assert (tmp_path / "output/starter/cards.pdf").is_file()

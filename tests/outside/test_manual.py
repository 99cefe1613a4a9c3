"""The manual's links lead somewhere, and its first pages do what they say."""

import os
import re
import subprocess

import h5py
import pytest


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


def test_each_link_has_its_page_and_heading(root):
    for page in [root / "README.md", root / "CHANGELOG.md", *(root / "docs").rglob("*.md")]:
        prose = re.sub(r"(?s)```.*?```", "", page.read_text())
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
                assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], (
                    page,
                    anchor,
                )


@pytest.mark.parametrize(
    ("page", "name", "table", "value"),
    [("tutorial", "stack", "sensors/floor/value", -19.62), ("how-to/mechanisms", "arm", "joints/effort", 2.65)],
)
def test_a_page_gives_the_figure_that_it_states(root, tmp_path, page, name, table, value):
    page = root / f"docs/{page}.md"
    (tmp_path / f"{name}.json").write_text(blocks(page, "json")[0])
    environment = os.environ | {"PATH": f"{root / 'build'}:{os.environ['PATH']}"}
    subprocess.run(["bash", "-ec", "".join(blocks(page, "sh"))], cwd=tmp_path, env=environment, check=True)
    with h5py.File(tmp_path / f"{name}.h5") as run:
        assert max(run[table][-1], key=abs) == pytest.approx(value, abs=0.01)
    assert str(abs(value)) in page.read_text()

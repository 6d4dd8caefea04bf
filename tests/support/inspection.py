"""Scripts that list what is wrong with the screen on show."""

from pathlib import Path

LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
"""Its argument says whether the page may scroll downwards."""
AXE_VIOLATIONS = """async () => (await axe.run({
    resultTypes: ["violations"], rules: {"target-size": {enabled: true}},
})).violations.map(found => [found.id, found.nodes.map(node => node.html.slice(0, 120))])"""

"""Draws the app's PNG icons from icon.svg. Run `.venv/bin/python scripts/icons.py` after changing it."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).resolve().parents[1] / "frontend/upcard_frontend/app/icons"

# iPhones and Android round the corners themselves. Android may crop to a circle 80% of the width.
SQUARE = "#baize { rx: 0 }"
WITHIN_THE_CIRCLE = "#cards { scale: 0.86; transform-origin: center }"
VARIANTS = {
    "192.png": (192, ""),
    "512.png": (512, ""),
    "maskable.png": (512, SQUARE + WITHIN_THE_CIRCLE),
    "apple.png": (180, SQUARE),
}


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, style) in VARIANTS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{drawing}")
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()

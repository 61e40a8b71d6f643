# Sourced after environment.sh: gets a Chromium for Playwright to drive.

playwright_has_one() {
    python - 2>/dev/null <<'PYTHON'
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch(channel="chromium").close()
PYTHON
}

get_browser() {
    type -P chromium >/dev/null || type -P chromium-browser >/dev/null || type -P google-chrome >/dev/null ||
        playwright_has_one ||
        { echo "Fetching Playwright's Chromium." && playwright install chromium >/dev/null 2>&1 && playwright_has_one; } ||
        { echo "That failed. Trying Debian's." && debian_install chromium chromium-headless-shell && type -P chromium; } ||
        fail "This needs Chromium. Install it (sudo apt install chromium chromium-headless-shell), or run: .venv/bin/playwright install --with-deps chromium"
}

"""How Playwright starts Chromium here: cheaply, on loopback only, and with known fonts."""

import os
import shutil

import font_roboto
import font_source_serif_pro

# Chromium treats 127.0.0.1 as secure. Under this name it is a laptop on the pub's Wi-Fi.
PLAIN_HTTP_HOST = "pub.test"
TOOLBAR_PAGES = ["InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"]
TOOLBAR_PAGES += ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"]
EXTRA_RENDERERS = ["RenderDocument", "SpareRendererForSitePerProcess"]
OFF_IN_PLAYWRIGHT = ["HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "PaintHolding"]
ONLY_LOOPBACK = [
    f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
]
# These only save work: together, about half of it. Not --in-process-gpu, whose thread sets a variable of the
# environment while another reads it, and so can crash a launch.
THRIFTY = [
    "--js-flags=--max-opt=1 --single-threaded-gc",  # a test's page is gone before optimizing pays
    "--disable-gpu",
    "--enable-features=NetworkServiceInProcess2",
    f"--disable-features={','.join(TOOLBAR_PAGES + EXTRA_RENDERERS + OFF_IN_PLAYWRIGHT)}",
]
FONTS = """<fontconfig>
  <dir>{sans}</dir>
  <dir>{serif}</dir>
  <cachedir>{cache}</cachedir>
  <alias binding="same"><family>Georgia</family><prefer><family>Source Serif Pro</family></prefer></alias>
  <match><edit name="family" mode="append_last"><string>Roboto</string></edit></match>
</fontconfig>"""


def whole_browser():
    """Options for `launch`: the machine's Chromium if it has one, or else Playwright's."""
    on_path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    which = {"executable_path": on_path} if on_path else {"channel": "chromium"}
    return {**which, "args": ONLY_LOOPBACK}


def lightest_browser():
    """The headless shell draws the same pages for less, but knows nothing of installing an app."""
    shell = shutil.which("chromium-headless-shell")
    which = {"executable_path": shell} if shell else whole_browser()
    return {**which, "args": ONLY_LOOPBACK + THRIFTY}


def with_android_fonts(folder):
    """An environment in which Chromium on Linux sees Roboto and one serif, whatever the machine has."""
    folders = {"sans": font_roboto.font_directory, "serif": font_source_serif_pro.font_directory}
    configuration = folder / "fonts.conf"
    configuration.write_text(FONTS.format(**folders, cache=folder))
    return {**os.environ, "FONTCONFIG_FILE": str(configuration)}

# Sourced by the other scripts: finds Python, and keeps .venv in step with the project.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

fail() {
    echo "$*" >&2
    exit 1
}

find_python() {
    local name
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "Upcard needs Python 3.11 or newer: https://www.python.org/downloads/"
}

# install_project run|dev. With nothing new to install it needs no network, as in a pub.
install_project() {
    local python wanted extras=""
    [[ $1 == dev ]] && extras="[dev]"
    if ! "$venv/bin/python" -c 'import importlib.util as u; exit(not u.find_spec("pip"))' 2>/dev/null; then
        python=$(find_python) || exit
        "$python" -m venv --clear "$venv" >&2 ||
            fail "Python could not make a virtualenv. On Debian or Ubuntu: sudo apt install python3-venv"
    fi
    wanted=$(cat "$root/pyproject.toml" "$root/requirements-dev.txt" - <<<"$root" | cksum)
    if ! grep -qsxF "$wanted" "$venv/installed-$1" "$venv/installed-dev"; then
        echo "Installing into $venv. This takes a minute, once." >&2
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint "$root/requirements-dev.txt" --editable "$root$extras" >&2
        echo "$wanted" >"$venv/installed-$1"
    fi
    export PATH=$venv/bin:$PATH
}

# Only as root: a script should not ask for a password.
debian_install() {
    [[ $EUID == 0 ]] && type -P apt-get >/dev/null && apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

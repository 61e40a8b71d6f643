# Sourced by the other scripts: finds Python, and keeps .venv in step with the project.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

fail() {
    echo "$*" >&2
    exit 1
}

# Asked from outside the project, where pyenv does not insist on the version that .python-version gives hosts.
# On a Mac, plain python3 comes last: it may be Apple's stub, which offers to install the developer tools.
find_python() {
    local name
    for name in python3.{11..15} python3 python; do
        (cd / && "$name" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)') 2>/dev/null && return
    done
    fail "Upcard needs Python 3.11 or newer, which is free. Install it from https://www.python.org/downloads/ and try again."
}

# install_project run|dev
install_project() {
    local python
    python=$(find_python) || exit
    "$python" "$root/scripts/install.py" "$1" || exit
    export PATH=$venv/bin:$venv/Scripts:$PATH
}

# Only as root: a script should not ask for a password.
debian_install() {
    [[ $EUID == 0 ]] && type -P apt-get >/dev/null && apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# What ./install, ./test and .ci/run share. Each sources it from the root of the checkout.

has() { command -v "$1" >/dev/null 2>&1; }

find_python() {
    for python in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    echo "gridkey needs Python 3.11 or newer; install it, or name it as in PYTHON=/path/to/python $0" >&2
    return 1
}

# As root, or through sudo if that needs no password or can ask for one at a terminal.
apt_install() {
    has apt-get || return 1
    if [ "$(id -u)" = 0 ]; then
        as_root=env
    elif has sudo && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v -p "Password to install $*: "; }; }; then
        as_root="sudo env"
    else
        return 1
    fi
    echo "Installing $* with apt-get"
    $as_root apt-get update -qq || true  # one broken source need not stop the others
    $as_root DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "$@" >/dev/null  # a fresh machine may still be updating itself
}

make_venv() {
    python=$(find_python)
    # Debian and Ubuntu ship the part of venv that brings pip in a package of its own.
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        package=$("$python" -c 'import sys; print("python3.%d-venv" % sys.version_info.minor)')
        apt_install "$package" || { echo "Python lacks venv; run: sudo apt-get install $package" >&2 && return 1; }
    fi
    "$python" -m venv "$1"
}

# Takes `.` or `.[dev]`, and is quick when nothing has changed.
install_gridkey() {
    .venv/bin/python -c 'import pip' 2>/dev/null || make_venv .venv
    wanted="$PWD $1 $(cat pyproject.toml constraints.txt | cksum)"
    if ! grep -qxF "$wanted" .venv/installed 2>/dev/null; then
        echo "Installing gridkey into .venv"
        .venv/bin/python -m pip install -q --disable-pip-version-check --prefer-binary -c constraints.txt -e "$1"
        # pip compiles the modules of a wheel, but not those of an editable install.
        .venv/bin/python -m compileall -q .dev/gridkey/*.py .dev/gridkey/*/
        echo "$wanted" >.venv/installed
    fi
}

install_tesseract() {
    has tesseract || apt_install tesseract-ocr || { has brew && brew install tesseract; } || cat >&2 <<'ADVICE'
Tesseract is not installed. Typeset PDFs and bare grids work without it; to read the text of scans and photos, run
    sudo apt-get install tesseract-ocr      (Debian, Ubuntu)
    sudo dnf install tesseract              (Fedora)
    brew install tesseract                  (macOS)
ADVICE
}

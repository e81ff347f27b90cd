# shellcheck shell=bash

step() {
  printf '\n==== %s\n' "$1"
}

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# Where install-tools.sh puts what the system lacks.
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/boggle4j
PATH=$PATH:$tool_cache/geckodriver/bin

# Prints the project's version.
project_version() {
  sed -n 's:.*<revision>\(.*\)</revision>.*:\1:p' pom.xml
}

# Prints the home of the JDK with a major version.
find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$tool_cache"/jdk-*/lib/jvm; do
    if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      echo "$home"
      return
    fi
  done
  return 1
}

# Clones the committed state of this repository into a folder.
clone_into() {
  git clone -q "file://$PWD" "$1"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local log
  log=$(mktemp)
  "$@" > "$log" 2>&1 || { tail -n 80 "$log"; fail "$*"; }
  rm "$log"
}

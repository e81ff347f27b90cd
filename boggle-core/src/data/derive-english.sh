#!/usr/bin/env bash
# Derives english.txt and SCOWL's copyright text from Debian's scowl package (2020.12.07).
# english.txt has one word a line, sorted; a trailing * marks a common word.
set -euo pipefail
export LC_ALL=C.UTF-8
cd "$(dirname "$0")"

readonly lists=/usr/share/dict/scowl
readonly common_size=35 largest_size=80
[ -d "$lists" ] || { echo "No $lists: install Debian's scowl package." >&2; exit 2; }

# Entries with a capital or an apostrophe are names and possessives.
words_up_to() {
  for list in "$lists"/*-words.*; do
    if [ "${list##*.}" -le "$1" ]; then cat "$list"; fi
  done | iconv -f UTF-8 -t ASCII//TRANSLIT | LC_ALL=C grep -x '[a-z]\+' | LC_ALL=C sort -u
}

awk 'NR == FNR { common[$0]; next } { print $0 ($0 in common ? "*" : "") }' \
  <(words_up_to "$common_size") <(words_up_to "$largest_size") > english.txt
cp /usr/share/doc/scowl/copyright ../main/resources/META-INF/licenses/scowl.txt
echo "$(wc -l < english.txt) words, $(grep -c '\*' english.txt) of them common"

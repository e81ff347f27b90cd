#!/usr/bin/env bash
# Holds this build to the manual and the stored samples of the latest release. Run mvn verify first.
set -euo pipefail
source .ci/common.sh

read -r version commit < .ci/latest-release.txt
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git archive "$commit" README.md docs | tar -x -C "$work"
pages=("$work/README.md" "$work"/docs/*.md)

echo "The stored samples of $version"
# A sample may move, so it is known by its name and content.
samples() {
  git ls-tree -r "$1" | awk '/\/stored\// { sub(/.*\//, "", $4); print $4, $3 }' | sort
}
changed=$(comm -23 <(samples "$commit") <(samples HEAD))
[ -z "$changed" ] || fail "a stored sample was edited or removed: $changed"

echo "The Java samples of $version, after the changelog's upgrade steps"
while IFS=$'\t' read -r old upgraded; do
  page=$(grep -lF -- "$old" "${pages[@]}") || fail "an agreed break is not in the manual of $version: $old"
  text=$(< "$page")
  printf '%s\n' "${text//"$old"/"$upgraded"}" > "$page"
done < .ci/agreed-breaks.tsv
quietly mvn -B -ntp -pl boggle-core surefire:test '-Dtest=ManualTest#aSamplePrintsWhatItSays' "-Dboggle.manual=$work"

echo "The commands of $version"
cp boggle-examples/target/boggle.jar "$work"
cd "$work"
printf 'één\nkat\ntak\n' > dutch.txt
printf 'SET UTF-8\nSFX A Y 1\nSFX A 0 ы .\n' > ru_RU.aff
printf '2\nкот/A\nток\n' > ru_RU.dic
blocks() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "${pages[@]}"
}
blocks console > transcript
grep '^\$ ' transcript | while read -r _ command; do
  echo "\$ $command"
  bash -c "$command" < /dev/null
done | diff transcript - || fail "a command prints something else than in $version"
# The others open a window or a port.
blocks sh | grep -E '^java -jar boggle.jar (solve|score|roll|daily|define|pack) ' | while read -r command; do
  quietly bash -o pipefail -c "$command" < /dev/null
done

echo "The options of $version"
for command in solve score roll daily best define pack play host; do
  java -jar boggle.jar "$command" --help
done > help
grep -ohE -- '`--[a-z-]+' docs/{command-line,game,input,multiplayer}.md | tr -d '`' | sort -u | while read -r option; do
  grep -qE -- "$option([^a-z-]|\$)" help || fail "the option $option is gone"
done

#!/usr/bin/env bash
# Holds this build to each release in releases.txt: its API, its stored data and its commands.
# Run mvn verify first.
set -euo pipefail
source .ci/common.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
words=$PWD/boggle-core/src/test/resources/oracle/words.txt
program=$PWD/.ci/OldProgram.java

# Prints the library jar in a built tree, not those of its languages.
core_jar() {
  find "$1/boggle-core/target" -maxdepth 1 -regex '.*/boggle-core-[0-9.]*jar'
}

# Takes an old tree and a new one, as the next two functions do.
same_api() {
  (cd "$2" && mvn -B -ntp -pl boggle-core verify -Dmaven.test.skip -Dspotless.check.skip "-Dapi.baseline=$(core_jar "$1")")
}

# A program compiled against the old jar writes the same files on the new one, and reads the old files alike.
same_data() {
  local side folder
  folder=$(mktemp -d -p "$work")
  javac -encoding UTF-8 -cp "$(core_jar "$1")" -d "$folder/classes" "$program" || return
  local -A jars=([old]=$(core_jar "$1") [new]=$(core_jar "$2"))
  for side in old new; do
    mkdir "$folder/$side"
    {
      java -cp "$folder/classes:${jars[$side]}" OldProgram store "$words" "$folder/$side" &&
        java -cp "$folder/classes:${jars[$side]}" OldProgram open "$words" "$folder/old"
    } > "$folder/$side/output" || return
  done
  diff -r "$folder/old" "$folder/new"
}

commands() {
  local boggle=(java -jar "$1/boggle-examples/target/boggle.jar")
  "${boggle[@]}" solve pers/latg/sine/ters --dictionary "$words"
  "${boggle[@]}" solve "Qu I T / # E S" --dictionary "$words" --min-length 4 --scorer words
  "${boggle[@]}" roll --seed 7 --count 20 --dice master | tee "$work/boards"
  "${boggle[@]}" score --dictionary "$words" < "$work/boards"
  "${boggle[@]}" daily --date 2026-01-01
  "${boggle[@]}" solve "not a board 4" 2> /dev/null || echo "status $?"
}

clone_into "$work/new"
while read -r -u 3 version commit; do
  echo "Building $version"
  old=$work/$version
  mkdir "$old"
  git archive "$commit" | tar -x -C "$old"
  (cd "$old" && quietly mvn -B -ntp -pl boggle-examples -am package -Dmaven.test.skip)
  echo "Comparing the API, stored data and commands with $version"
  quietly same_api "$old" "$work/new"
  quietly same_data "$old" "$work/new"
  commands "$old" > "$work/old-commands"
  commands "$PWD" > "$work/new-commands"
  diff "$work/old-commands" "$work/new-commands" || fail "a command's output differs from $version's"
done 3< .ci/releases.txt

echo "Removing a method and changing a stored format, which both checks must notice"
source=$work/new/boggle-core/src/main/java/io/github/boggle4j
sed -i 's/public Board rotated()/public Board rotatedOnce()/' "$source/board/Board.java"
sed -i 's/"time-limit"/"limit"/' "$source/store/SavedGame.java"
same_api "$old" "$work/new" > "$work/log" 2>&1 && fail "the API check let a removed method through"
grep -q 'Board.rotated():METHOD_REMOVED' "$work/log" || { tail -n 40 "$work/log"; fail "the API check failed for another reason"; }
same_data "$old" "$work/new" > "$work/log" 2>&1 && fail "the data check let a changed format through"
grep -q 'NoSuchElementException' "$work/log" || { tail -n 40 "$work/log"; fail "the data check failed for another reason"; }

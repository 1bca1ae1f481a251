# shellcheck shell=bash
# What scripts/test-install and scripts/test-packages ask of an installed Waygrid. Sourcing this
# makes a folder outside the checkout, $work, and copies the inputs and the user's project there.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$(dirname "${BASH_SOURCE[0]}")/." "$work"

# In each, the rule matters: there is no way without a break, the nearer door burns, and only a
# grown block stops the skater.
problems=(boj-2206 boj-4179 boj-17713)
answers='5 4 2'
moves='4 4 2'

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect WHAT EXPECTED GOT: compares the words.
expect() {
  local got
  got=$(xargs <<<"$3")
  [[ $got == "$2" ]] || fail "$1 gave '$got'; expected '$2'"
}

# Shows what the command prints only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && fail "$*"; }
}

passed() { echo "ok: $* (at $SECONDS s)"; }

# completions PREFIX WORD...: what bash offers for the last word.
completions() (
  # shellcheck source=packaging/completion/waygrid.bash
  source "$1/share/bash-completion/completions/waygrid"
  COMP_WORDS=("$1/bin/waygrid" "${@:2}")
  COMP_CWORD=$(($# - 1))
  _waygrid waygrid "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
  echo "${COMPREPLY[*]}"
)

# check_command PREFIX: the command, its man page and its completion.
check_command() {
  local waygrid=$1/bin/waygrid page command problem flag offered section
  expect "$waygrid" "$answers" "$(for problem in "${problems[@]}"; do
    "$waygrid" judge "$problem" <"$work/$problem.txt"
  done)"

  page=$(zcat -f "$1"/share/man/man1/waygrid.1* | groff -man -ww -Tascii -P-cbou 2>&1)
  [[ $page == WAYGRID* && $page == *boj-17713* && $page != *troff:* ]] ||
    fail "the man page is amiss: $page"
  for command in $(completions "$1" ''); do
    offered=$(completions "$1" "$command" --)
    section=$(sed -n "/^   $command\$/,/Examples/p" <<<"$page")
    for flag in $("$waygrid" "$command" --help | grep -oE '^  (-.,)?--[a-z-]+' | grep -oE -- '--.*'); do
      [[ " $offered " == *" $flag "* ]] || fail "no completion of $flag"
      [[ $flag == --help || $section == *" $flag"[$' \n']* ]] ||
        fail "the man page has no $command $flag"
    done
  done
  expect 'completing s' 'show solve' "$(completions "$1" s)"
  expect 'completing --move' 'walk slide skate' "$(completions "$1" solve --move '')"
  expect 'completing --of=' 'goal' "$(completions "$1" field --of = g)"
  expect 'completing --to' 'edge' "$(completions "$1" solve --to '')"
  expect 'completing --as' 'boj-2206' "$(completions "$1" solve --as boj-22)"
  expect 'completing a problem' 'boj-2206' "$(completions "$1" hunt --seed 1 boj-22)"
  expect 'completing a file' '' "$(completions "$1" judge boj-2206 boj-22)"
}

# check_game FOLDER CMAKE_OPTION...: builds the user's project there.
check_game() {
  local problem
  quietly cmake -S "$work/game" -B "$1" -G Ninja "${@:2}"
  quietly cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  expect "$1/game" "$moves" "$(for problem in "${problems[@]}"; do
    "$1/game" "$work/$problem.txt"
  done)"
}

# check_fetching URL TAG: configures the user's project, which must get the library and no more.
check_fetching() {
  local folder=$work/fetched
  CMAKE_BUILD_TYPE='' CXXFLAGS='' quietly cmake -S "$work/game" -B "$folder" -G Ninja \
    -DWAYGRID_URL="$1" -DWAYGRID_TAG="$2" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  grep -qx 'CMAKE_BUILD_TYPE:STRING=' "$folder/CMakeCache.txt" || fail 'a build type was forced'
  expect 'listing what is compiled' \
    "game pathfinding $(echo waygrid_{analysis,documents,generate,io,problems,read,search,world})" \
    "$(grep -oP '"command".* -o \S*CMakeFiles/\K\w+' "$folder/compile_commands.json" | sort -u)"
  ! grep -E '"command".* -[WO].* -o CMakeFiles/' "$folder/compile_commands.json" ||
    fail "our flags reached the user's targets"
  grep -q -- '-O3.*/waygrid_world.dir/' "$folder/compile_commands.json" || fail 'we are not optimised'
  [[ $(ctest --test-dir "$folder" -N) == *'Total Tests: 0' ]] || fail 'tests were forced'
  quietly cmake --install "$folder" --prefix "$work/nothing"
  [[ ! -e $work/nothing ]] || fail 'install rules were forced'
}

# check_exports INCLUDE_FOLDER SYMBOLS: they are just the functions that waygrid.h declares.
check_exports() {
  local declared
  declared=$(grep -oP '^WAYGRID_API .*?\Kwaygrid_\w+(?=\()' "$1/waygrid/waygrid.h" | sort | xargs)
  [[ $declared == *waygrid_version* ]] || fail 'no function was found in waygrid.h'
  expect 'listing the exports' "$declared" "$(sort <<<"$2")"
}

# check_c PREFIX CHECKOUT: a user's programs in C and C#, against the installed command.
check_c() (
  local library program
  library=$(find "$1/lib" -name libwaygrid_c.so)
  export LD_LIBRARY_PATH=${library%/*}
  cd "$work" || exit
  check_exports "$1/include" "$(nm --dynamic --defined-only --just-symbols "$library")"
  cc -std=c99 -Wall -Werror solve_levels.c -I"$1/include" -L"$LD_LIBRARY_PATH" -lwaygrid_c
  ./compare.py "$1/bin/waygrid" ./a.out
  for program in SolveLevels.cs "$2/tests/c/InterfaceTest.cs" "$2/examples/FirstRoute.cs"; do
    mcs -langversion:7 -warnaserror "$1/share/waygrid/Waygrid.cs" "$program" \
      -out:"$(basename "$program" .cs).exe"
  done
  ./compare.py "$1/bin/waygrid" mono SolveLevels.exe
  quietly mono InterfaceTest.exe
  # As where the library is linked in: its functions are in the process, and on no path.
  mcs -define:WAYGRID_STATIC "$1/share/waygrid/Waygrid.cs" "$2/tests/c/InterfaceTest.cs" -out:Static.exe
  quietly env -u LD_LIBRARY_PATH LD_PRELOAD="$library" mono Static.exe
  [[ $(LC_ALL=C mono FirstRoute.exe) == '339U costs 5.24'*'go 3 on the keypad' ]] ||
    fail 'FirstRoute.cs printed something else'
)

# check_core COMMAND FOLDER CMAKE_OPTION...: builds a user's project that can find no library, and
# that wants only waygrid::core.
check_core() {
  quietly cmake -S "$work/core_game" -B "$2" -G Ninja -DCMAKE_FIND_ROOT_PATH="$work/moved" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY "${@:3}"
  quietly cmake --build "$2" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  ! ninja -C "$2" -t deps | grep -E '/(fmt|nlohmann)/' || fail "the core used a library's header"
  "$work/compare.py" "$1" "$2/solve_levels"
}

# check_deb FILE: lintian finds no fault. Without WAYGRID_MAINTAINER, the lack of an address is excused.
check_deb() {
  local excused=()
  [[ $(dpkg-deb --field "$1" Maintainer) == *@* ]] ||
    excused=(--suppress-tags 'malformed-contact,bogus-mail-host-in-debian-changelog')
  quietly lintian --fail-on error,warning "${excused[@]}" "$1"
}

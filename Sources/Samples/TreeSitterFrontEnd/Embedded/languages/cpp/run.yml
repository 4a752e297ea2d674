tools: [c++]
install: a C++ compiler, as with 'apt install g++'
version: c++ --version
environment: {LC_ALL: C}
depends-on: 'CPATH|CPLUS_INCLUDE_PATH|LIBRARY_PATH|SDKROOT'
standard: >-
  ls -p "$(echo '#include <vector>' | c++ -M -x c++ - | tr ' ' '\n' |
  sed -n 's|/vector$||p' | head -n 1)" | grep -v '[/.]'
files: [commands.sh]
compile: |
  . "$SHARED/commands.sh"
  compile main.cpp
run: exec "$SAMPLE/$FILE.out"
# GoogleTest's own 'main' has run them, unless the sample has another.
test: |
  "$SAMPLE/main.cpp.out" --gtest_list_tests --gtest_output="xml:$SAMPLE/tests.xml" >/dev/null
  [ -f "$SAMPLE/tests.xml" ] || echo "patternbook: not run: its 'main' does not run its tests" >&2
file: main.cpp
print: std::cout << "TEXT";
stand-ins: {body: throw 0;, value: "{}"}

entries: |
  ((function_definition declarator: (function_declarator declarator: (identifier) @main))
    (#eq? @main "main"))
tests: &tests
  - '^[ \t]*(?:TEST(?:_F|_P|_CASE\w*)?|TYPED_TEST|SCENARIO|BOOST_\w+_TEST_CASE)'
  - '\s*\([^;{]*\)\s*\{'
exits: '(?:\bstd::|(?<![\w.:>]))(?<!void )(?:quick_)?exit\s*\(|^return\b'
prefix: '\s*(?:template\s*<.*>|\[\[.*\]\])\s*'
pieces:
  - imports: '#\s*include\b'
  - declarations:
      - '#|(?:class|struct|union|enum|namespace|using|typedef|template|concept|extern|inline'
      - '|static_assert)\b'
  # A function, and a static member's definition.
  - declarations:
      - '(?!(?:if|for|while|switch|do|else|try|catch|return)\b)[\w:<>,&*~\s]+'
      - '(?:operator\s*\S+?\s*)?\([^;{]*\)[^;{=]*\{'
  - declarations: '[\w:<>,]+[\s*&]+\w+::\w+\s*[=;{]'
# The lookahead leaves out a line that has a call after the declaration.
variables:
  declarations:
    - '(?![^\n{]*;[ \t]*[\w.:]+ *(?:\(|<<))(?!(?:return|delete|throw)\b)(?:\w+\s+)*[\w:]+'
    - '(?:<[^;=]*>)?[\s*&]+\w+\s*=(?!\s*\[)'
layouts:
  - for: main
    text: "{code}"
  - when: *tests
    own-entry: true
    text: "{code}"
  - text: |
      #include <iostream>
      #include <memory>
      #include <string>
      #include <vector>
      {imports}
      {declarations}
      int main() {
      {statements}
      }

errors:
  - '^(?<file>[^\s:][^:\n]*):(?<line>\d+):(?<column>\d+): (?:fatal )?error: (?<message>.+)'
  - '|undefined reference to .+'
missing:
  - '^(?<file>[^\s:][^:\n]*):(?<line>\d+):\d+: fatal error: ''?(?<name>[^\s:'']+)''?:? '
  - '(?:No such file|file not found)'
failures: '^(?<file>[^\s:][^:\n]*):(?<line>\d+): Failure\n(?<message>(?:[^\[].*\n){1,6})'
crash:
  - '(?:terminate called after throwing an instance of'
  - '|terminating due to uncaught exception of type) (?<message>.+)'
  - '(?:\n\s+what\(\):\s+(?<detail>.+))?|Assertion .+'
frame: '(?<!\S)(?<file>[^\s:]+\.\w+):(?<line>\d+)'

extensions: [cpp, cc, cxx, h, hpp, hh, hxx]
whole-files:
  compile: |
    . "$SHARED/commands.sh"
    compile_files "$@"
  test: |
    [ ! -f "$SAMPLE/tests.out" ] || exec "$SAMPLE/tests.out" >&2
    echo "patternbook: not run: its tests need GoogleTest, and a program without a 'main'" >&2
libraries:
  build: |
    . "$SHARED/commands.sh"
    build_libraries

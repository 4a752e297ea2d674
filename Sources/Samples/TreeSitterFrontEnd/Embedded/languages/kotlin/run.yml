tools: [kotlinc, kotlin, java]
install: the Kotlin compiler and a JDK, as with 'brew install kotlin' or conda-forge's 'kotlin'
# The compiler takes seconds to say it.
version: >-
  cat "$(dirname "$(realpath "$(command -v kotlinc)")")/../build.txt" 2>/dev/null ||
  kotlinc -version 2>&1
depends-on: '_?JAVA_\w*OPT|JDK_JAVA|KOTLIN_'
standard: echo java. kotlin.
files: [commands.sh, tests.kt]
# kotlin.test's assertions come with the compiler, but are not on its class path.
prepare: |
  home=$(dirname "$(realpath "$(command -v kotlinc)")")/..
  for folder in libexec/kotlin/lib libexec/lib lib; do
    if [ -f "$home/$folder/kotlin-test.jar" ]; then ln -sf "$home/$folder/kotlin-test.jar" .; fi
  done
compile: |
  . "$SHARED/commands.sh"
  compile ${TESTS:+-Xallow-kotlin-package "$SHARED/tests.kt"} ${TRACE:+"$SHARED/trace.kt"} "$@"
run: |
  . "$SHARED/commands.sh"
  start "$(main_class)"
test: |
  . "$SHARED/commands.sh"
  start kotlin.test.TestsKt "$SAMPLE/classes"
file: main.kt
print: kotlin.io.print("TEXT");
stand-ins: {body: TODO(), value: TODO()}

entries: |
  ((function_declaration name: (identifier) @main) (#eq? @main "main"))
  ((function_declaration name: (identifier) @type-main) @_method
    (#eq? @type-main "main") (#match? @_method "^[^(]*@JvmStatic\\b"))
  ([(class_declaration name: (_) @name) (object_declaration name: (_) @name)] @type)
  (companion_object) @type
  ((call_expression . (navigation_expression . (_) @receiver (identifier) @_called .))
    (#eq? @_called "main"))
tests: '@(?:\w+\.)*(?:Test|ParameterizedTest)\b'
exits: '\b(?:exitProcess|System\.exit)\s*\('
prompt: '^>>> |\A\s*>>> '
blank: ['^[ \t]*package\s+[\w.]+;?']
once: '^(?<text>import\s.+)'
prefix: '\s*(?:@[\w.:]+(?:\([^)]*\))?\s*)+'
pieces:
  - imports: 'import\s'
  - declarations: '(?:\w+\s+)*(?:class|interface|object|fun|typealias)[\s<]'
  - declarations:
      - '(?:(?:const|private|internal|public|lateinit)\s+)+va[lr]\s|va[lr]\s+(?:<|[\w<>?]+\.\w)'
# The lookahead leaves out a line that has a call after the declaration.
variables:
  declarations: '(?![^\n{]*;[ \t]*[\w.:]+ *(?:\(|<<))va[lr]\s+\w'
layouts:
  - for: main
    text: |
      {imports}
      {declarations}
      {statements}
  - for: type-main
    text: &wrapped |
      {imports}
      {declarations}
      fun main() {
      {statements}
      }
  - text: *wrapped

errors: '^(?<file>\S[^:\n]*\.kt):(?<line>\d+):(?<column>\d+): error: (?<message>.+)'
missing:
  - '^(?<file>\S[^:\n]*\.kt):(?<line>\d+):\d+: error: unresolved reference.*\n'
  - '\s*import\s+(?!kotlin\.|java\.)'
  - '(?<name>[\w.]*\w)'
failures: '^Failed at (?<file>\S+\.kt):(?<line>\d+): (?<message>.+)'
crash: &crash '^Exception in thread "[^"]*" (?<message>.+)'
uncaught: *crash
frame: '\((?<file>[^\s()]+\.kt):(?<line>\d+)\)'

extensions: [kt]
libraries:
  archive: jar
  build: |
    LIBRARIES=$(IFS=: && echo "$*")
    . "$SHARED/commands.sh"
    [ -z "$MODULES" ] || compile -module-name modules modules
    echo "LIBRARIES=$SHARED/classes${LIBRARIES:+:$LIBRARIES}"

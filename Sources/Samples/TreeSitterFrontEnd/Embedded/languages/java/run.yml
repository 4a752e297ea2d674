tools: [javac, java]
install: a JDK, as with 'apt install default-jdk-headless'
version: java -version 2>&1
depends-on: 'CLASSPATH|_?JAVA_\w*OPTIONS|JDK_JAVA'
standard: echo java. javax.crypto. javax.net. javax.sql. javax.swing.
files: [commands.sh, CompileTogether.java]
compile: |
  . "$SHARED/commands.sh"
  compile "$@"
compile-together: |
  . "$SHARED/commands.sh"
  compile_together
run: |
  . "$SHARED/commands.sh"
  start "${ENTRY:-PatternbookSample}"
test: |
  . "$SHARED/commands.sh"
  run_junit "$@" >&2
file: Main.java
print: System.out.print("TEXT");
stand-ins: {body: throw new UnsupportedOperationException();, value: "null"}

entries: |
  ((method_declaration type: (void_type) name: (identifier) @main @type-main
    parameters: (_) @_parameters)
    (#eq? @main "main")
    (#match? @_parameters "^\\(\\s*\\)$|^[^,]*String[^,]*(\\[|\\.\\.\\.)[^,]*$"))
  ((method_declaration name: (identifier) @instance) @_method
    (#eq? @instance "main") (#not-match? @_method "\\bstatic\\s[^(]*\\bmain\\s*\\("))
  ([(class_declaration name: (_) @name) (interface_declaration name: (_) @name)
    (enum_declaration name: (_) @name)
    (record_declaration name: (_) @name)] @type)
  ((method_invocation object: (_) @receiver name: (_) @_called) (#eq? @_called "main"))
tests:
  - '@(?:\w+\.)*(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b'
  - '|\bextends\s+(?:junit\.framework\.)?TestCase\b'
exits: '\bSystem\.exit\s*\('
prompt: '^[ \t]*jshell> '
blank: ['^[ \t]*package\s+[\w.]+\s*;']
# A book's types come from many files, and only one type of a file may be public.
blank-in-declarations:
  - '\A\s*(?:@\w+(?:\([^)]*\))?\s*)*(?<text>(?:(?:public|protected|private|static)\s+)+)'
prefix: '\s*(?:@(?!interface)[\w.]+(?:\([^)]*\))?\s*)+'
pieces:
  - imports: 'import\s'
  - declarations: '(?:[\w-]+\s+)*(?:class|@?interface|enum|record)\s+\w'
  - members: '(?:public|protected|private|static|abstract)\b'
  - members:
      - '(?!(?:new|return|else|throw|assert)\b)'
      - '[\w<][\w<>\[\].,?&\s]*[\w>\]]\s+\w+\s*\([^;{=]*\)[\w\s,.]*\{'
# The lookahead leaves out a line that has a call after the declaration.
variables:
  members:
    - '(?![^\n{]*;[ \t]*[\w.:]+ *(?:\(|<<))'
    - '(?!(?:final\s+)?(?:var|return|throw|new|assert|else)\b)'
    - '[\w.][\w<>\[\].,?\s]*[\w>\]]\s+\w+\s*[=;]'
layouts:
  # A compact source file, which is the body of a class.
  - for: instance-main
    compile: |
      . "$SHARED/commands.sh"
      compile_compact
    text: |
      {imports}
      class PatternbookSample {
      {declarations}
      {members}
      {statements}
      }
  - for: type-main
    text: |
      {imports}
      {declarations}
      class PatternbookSample {
      PatternbookSample() throws Throwable {}
      public static void main(java.lang.String[] args) throws Throwable
      { new PatternbookSample().patternbookRun(); }
      {members}
      void patternbookRun() throws Throwable {
      {statements}
      }}
  - for: main
    text: |
      {imports}
      {declarations}
      class PatternbookSample {
      {members}
      {statements}
      }
  - text: |
      import java.util.*; import java.util.function.*; import java.util.stream.*;
      {imports}
      {declarations}
      class PatternbookSample {
      PatternbookSample() throws Throwable {}
      public static void main(String[] args) throws Throwable
      { new PatternbookSample().patternbookRun(); }
      {members}
      void patternbookRun() throws Throwable {
      {statements}
      }}

errors:
  - '^(?<file>\S[^:\n]*\.java):(?<line>\d+): error: (?<message>.+)'
  - '(?:\n.*\n\s*\^\n\s+(?:symbol:\s+)(?<detail>.+))?'
missing:
  - '^(?<file>\S[^:\n]*\.java):(?<line>\d+): error: '
  - 'package (?<name>\S+) does not exist\n\s*import\s'
failures:
  - '^\s+MethodSource \[.*\n\s+=> (?<message>.+)(?:\n\s+\S.*)*?'
  - '\n\s+(?!org\.(?:junit|opentest|assertj|hamcrest)|java\.)'
  - '[^\s(]*\((?<file>\w+\.java):(?<line>\d+)\)'
crash: &crash '^Exception in thread "[^"]*" (?<message>.+)'
uncaught: *crash
frame: '\((?<file>\w+\.java):(?<line>\d+)\)'

extensions: [java]
whole-files:
  run: |
    . "$SHARED/commands.sh"
    start "$(package_of "$SAMPLE/$FILE")${ENTRY:-$(basename "$FILE" .java)}"
libraries:
  archive: jar
  build: |
    . "$SHARED/commands.sh"
    build_libraries "$@"

tools: [dotnet]
install: the .NET SDK, as with 'brew install dotnet' or conda-forge's 'dotnet-sdk'
version: dotnet --list-sdks | grep .
environment:
  DOTNET_EnableDiagnostics: "0"
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"
  DOTNET_TieredPGO: "0"
depends-on: 'DOTNET_'
files: [commands.sh, prelude.cs]
# The compiler is called directly, since 'dotnet build' would take seconds and look for packages.
prepare: |
  sdk=$(dotnet --list-sdks | sed -n '$s/^\([^ ]*\) \[\(.*\)\]$/\2\/\1/p')
  ln -s "$sdk/Roslyn/bincore" compiler
  major=$(basename "$sdk" | cut -d. -f1)
  for references in "$sdk"/../../packs/Microsoft.NETCore.App.Ref/"$major".*/ref/*; do :; done
  for library in "$references"/*.dll; do echo "-r:\"$library\""; done >references.rsp
  echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App",
    "version": "'"$major"'.0.0"}}}' >runtime.json
compile: |
  . "$SHARED/commands.sh"
  compile -main:PatternbookPrelude "$@"
run: exec dotnet exec --runtimeconfig "$SHARED/runtime.json" "$SAMPLE/main.dll"
file: main.cs
print: System.Console.Write("TEXT");
stand-ins: {body: throw new System.NotImplementedException();, value: default}

entries: |
  ([(method_declaration name: (identifier) @main @type-main)
    (local_function_statement name: (identifier) @main)] @_method
    (#eq? @main "Main") (#match? @_method "\\bstatic\\s[^(]*\\bMain\\b"))
  ([(class_declaration name: (_) @name) (struct_declaration name: (_) @name)
    (record_declaration name: (_) @name)
    (interface_declaration name: (_) @name) (namespace_declaration name: (_) @name)] @type)
  ((invocation_expression
    function: (member_access_expression expression: (_) @receiver name: (_) @_called))
    (#eq? @_called "Main"))
tests:
  - '\[\s*(?:\w+\.)*(?:Fact|Theory|Test|TestCase|TestMethod|DataTestMethod)\s*[\](,][^;=]*?\b'
  - '(?:void|Task)\s'
exits: '\bEnvironment\.Exit\s*\(|^return\b'
prompt: '\A\s*> '
blank: ['^[ \t]*namespace\s+[\w.]+\s*;']
prefix: '\s*(?:\[[^\n]*\]\s*)+'
pieces:
  - imports: 'using\s+(?:static\s+)?[\w.]+\s*(?:;|=\s*[\w.<>, ]+;)'
  - declarations: '(?:\w+\s+)*(?:class|interface|struct|enum|record|delegate|namespace)\s+\w'
  - members: '(?:public|protected|private|internal|static|const|event)\b'
layouts:
  - for: main
    text: |
      {imports}
      {declarations}
      class PatternbookSample {
      {members}
      {statements}
      }
  - for: type-main
    text: &wrapped |
      {imports}
      {declarations}
      class PatternbookSample {
      static System.Threading.Tasks.Task Main(string[] args) =>
      new PatternbookSample().PatternbookRun(args);
      {members}
      async System.Threading.Tasks.Task PatternbookRun(string[] args) {
      {statements}
      }}
  - text: *wrapped

errors: '^(?<file>\S[^(\n]*\.cs)\((?<line>\d+),(?<column>\d+)\): error \w+: (?<message>.+)'
missing:
  - '^(?<file>\S[^(\n]*\.cs)\((?<line>\d+),\d+\): error CS0246: .*? '''
  - '(?<name>Xunit|NUnit|Moq|FluentAssertions|Newtonsoft)'' '
uncaught: '^Unobserved exception\. (?<message>.+)'
crash: '^Unhandled exception\. (?<message>.+)'
frame: ' in (?<file>.+\.cs):line (?<line>\d+)'

extensions: [cs]
file-start: '\S'
whole-files:
  # Without a 'Main', the compiler starts a file's top-level statements, if there are any.
  compile: |
    . "$SHARED/commands.sh"
    if grep -Eq 'static\s[^(]*\bMain\s*\(' "$@"; then set -- -main:PatternbookPrelude "$@"; fi
    compile "$@"
  run: |
    namespace=$(sed -n 's/^ *namespace  *\([^ ;]*\) *;.*/\1./p' "$SAMPLE/$FILE" | head -n 1)
    ENTRY=${ENTRY:+$namespace$ENTRY}
    exec dotnet exec --runtimeconfig "$SHARED/runtime.json" "$SAMPLE/main.dll"
libraries:
  archive: dll
  build: |
    . "$SHARED/commands.sh"
    build_libraries "$@"

tools: [ruby]
install: Ruby, as with 'apt install ruby' or 'brew install ruby'
version: ruby --version
locate: ruby -e 'puts RbConfig.ruby'
# Debian keeps installed gems here.
reads: [/var/lib/gems]
depends-on: 'RUBY|GEM_'
standard: >-
  ruby --disable-gems -rrbconfig -e
  'puts Dir.glob("*.{rb,so,bundle}", base: RbConfig::CONFIG["rubylibdir"])
  .map { File.basename(_1, ".*") }'
files: [launcher.rb]
compile: for file; do ruby --disable-gems -c "$file"; done
run: >-
  exec ruby -E UTF-8 -I "$(dirname "$SAMPLE/$FILE")" -r "$SHARED/launcher.rb"
  ${TRACE:+-r "$SHARED/trace.rb"} "$SAMPLE/$FILE"
file: main.rb
print: $stdout.print "TEXT"
stand-ins: {body: raise NotImplementedError, value: nil}

exits: '(?<![\w.:])(?<!def )exit\b|^__END__$|^return\b'
prompt: '^(?:>> |irb\(\w+\):\d+(?::\d+)?> |\[\d+\] pry\(\w+\)> )|\A\s*>> '

# The second form is Ruby 3.4's, which quotes the line and points into it.
errors:
  - '^(?:ruby: )?(?<file>[^:\n]+\.rb):(?<line>\d+): (?!warning)'
  - '(?:syntax errors? found.*\n(?:.*\n)*? +\| +\^~* )?(?<message>.+)'
missing: 'cannot load such file -- (?<name>\S+) \(LoadError\)'
# Minitest's and test-unit's.
failures:
  - '^\s*(?:\d+\) )?(?:Failure|Error):\s+(?<message>\S*test_.*?)'
  - '(?: \[(?<file>\S+\.rb):(?<line>\d+)\])?:?\n(?<detail>.+)'
crash: '^\S+:\d+:in [`''].*?'': (?<message>.+)'
frame: '(?<![^\s\[])(?<file>[^\s:\[]+\.rb):(?<line>\d+):in '

extensions: [rb]
file-import: '\b(?:require(?:_relative)?|load)\b.*'
file-start: '^if (?:__FILE__|\$0|\$PROGRAM_NAME) *=='
libraries:
  rename-file: true
  build: |
    for name in $MODULES; do folders=$folders$SHARED/modules/$name:; done
    echo "RUBYLIB=$folders$SHARED/modules${RUBYLIB:+:$RUBYLIB}"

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
compile: exec ruby --disable-gems -c main.rb
run: exec ruby -E UTF-8 -r "$SHARED/launcher.rb" "$SAMPLE/main.rb"
file: main.rb
print: $stdout.print "TEXT"
stand-ins: {body: raise NotImplementedError, value: nil}

exits: '(?<![\w.:])(?<!def )exit\b|^__END__$|^return\b'
prompt: '^(?:>> |irb\(\w+\):\d+(?::\d+)?> |\[\d+\] pry\(\w+\)> )|\A\s*>> '

# The second form is Ruby 3.4's, which quotes the line and points into it.
errors:
  - '^(?:ruby: )?main\.rb:(?<line>\d+): (?!warning)'
  - '(?:syntax errors? found.*\n(?:.*\n)*? +\| +\^~* )?(?<message>.+)'
missing: 'cannot load such file -- (?<name>\S+) \(LoadError\)'
# Minitest's and test-unit's.
failures:
  - '^\s*(?:\d+\) )?(?:Failure|Error):\s+(?<message>\S*test_.*?)'
  - '(?: \[\S*main\.rb:(?<line>\d+)\])?:?\n(?<detail>.+)'
crash: '^\S+:\d+:in [`''].*?'': (?<message>.+)'
frame: 'main\.rb:(?<line>\d+):in '

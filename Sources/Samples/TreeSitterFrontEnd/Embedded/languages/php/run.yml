tools: [php]
install: PHP, as with 'apt install php-cli' or 'brew install php'
version: php --version
# Each Debian extension is loaded by a file here.
reads: [/etc/php]
depends-on: 'PHPRC|PHP_'
compile: exec php -d display_errors=stderr -d log_errors=0 -l main.php
run: |
  if grep -Eqw '(require|include)(_once)?' "$SAMPLE/main.php"; then
    echo 'patternbook: uses a library' >&2
  fi
  exec php -d display_errors=stderr -d log_errors=0 -d html_errors=0 -d error_reporting=-1 \
    -d zend.assertions=1 "$SAMPLE/main.php"
file: main.php
print: echo "TEXT";
stand-ins: {body: throw new \LogicException('left out');, value: "null"}

tests: '\bextends\s+[\w\\]*TestCase\b'
exits: '(?<![\w>:$])(?<!function )(?:exit|die|__halt_compiler)\b|^return\b'
prompt: '^php > '
# Each sample starts and ends inside PHP's tags. Patterns see the text outside them as a string.
each-sample:
  - {find: '\A(?=\s*<[!A-Za-z])', put: '?>'}
  - {find: '\?>"*(?<text>)\z', put: "<?php\n"}
blank: ['^[ \t]*<\?php\b']
once: '^(?<text>(?:declare\s*\(|use\s|namespace\s).+;)'
layouts:
  - text: |
      <?php
      {code}

errors: '(?:Parse|Fatal) error: +(?<message>.+) in main\.php on line (?<line>\d+)'
missing:
  - '(?:Class|Interface|Trait) "(?<name>PHPUnit)\\.*" not found in main\.php(?::| on line )'
  - '(?<line>\d+)'
uncaught: '(?<message>(?:Warning|Notice): .+?) in \S*main\.php on line (?<line>\d+)'
crash: 'Fatal error: +(?:Uncaught )?(?<message>.+?) in main\.php(?::| on line )(?<line>\d+)'

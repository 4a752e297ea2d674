tools: [php]
install: PHP, as with 'apt install php-cli' or 'brew install php'
version: php --version
# Debian loads each extension by a file in the first. Composer does not start without the second.
reads: [/etc/php, /etc/ssl/certs/ca-certificates.crt]
depends-on: 'PHPRC|PHP_'
files: [prepend.php]
compile: for file; do php -d display_errors=stderr -d log_errors=0 -l "$file"; done
run: |
  if grep -Eqw '(require|include)(_once)?' "$SAMPLE/$FILE"; then
    echo 'patternbook: uses a library' >&2
  fi
  exec php -d display_errors=stderr -d log_errors=0 -d html_errors=0 -d error_reporting=-1 \
    -d zend.assertions=1 -d auto_prepend_file="\"$SHARED/prepend.php\"" "$SAMPLE/$FILE"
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

errors: '(?:Parse|Fatal) error: +(?<message>.+) in (?<file>\S+\.php) on line (?<line>\d+)'
missing:
  - '(?:Class|Interface|Trait) "(?<name>PHPUnit)\\.*" not found in (?<file>\S+\.php)(?::| on line )'
  - '(?<line>\d+)'
uncaught: '(?<message>(?:Warning|Notice): .+?) in (?<file>\S+\.php) on line (?<line>\d+)'
crash:
  - 'Fatal error: +(?:Uncaught )?(?<message>.+?)'
  - ' in (?<file>\S+\.php)(?::| on line )(?<line>\d+)'

extensions: [php]
file-import: '\b(?:require|include)(?:_once)?\b.*'
libraries:
  manifest: composer.json
  dependency: '"url":\s*"(?<path>\.[^"]*)"'
  sources: [php, json, lock]
  # Composer's class loader is made in the shared folder if the project has none.
  build: |
    for package; do
      vendor=$package/vendor
      if [ ! -f "$vendor/autoload.php" ]; then
        vendor=$(mktemp -d)
        COMPOSER_HOME=$SHARED/composer COMPOSER_VENDOR_DIR=$vendor composer dump-autoload \
          --quiet --no-interaction --no-plugins --no-scripts --working-dir "$package"
      fi
      echo "$vendor/autoload.php" >>autoloaders.txt
    done
    [ -z "$MODULES" ] || find modules -name '*.php' | while IFS= read -r file; do
      php -d display_errors=stderr -d log_errors=0 -l "$file" >/dev/null
    done

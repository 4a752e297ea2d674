based-on: [c-family, common]
comments: '#(?!\[).*'
strings:
  - '<<<[ ]*["'']?(?<fence>\w+)["'']?\n[\s\S]*?(?:^[ \t]*\k<fence>\b|\z)'
  - '"(?:[^"\\]++|\\[\s\S])*+"?'
  - "'(?:[^'\\\\]++|\\\\[\\s\\S])*+'?"
  # The text between two stretches of PHP.
  - '(?<=\?>)[\s\S]+?(?=<\?|\z)'
prompts: ['php >', 'php {', 'php (']
preface: '<?php '
contexts:
  - 'class __ { § }'
  - 'class __ { § {} }'
  - 'enum __ { § }'
  - '[§];'
  - '__(§);'
  - '$__ §;'
  - 'match ($__) { § };'
  - 'function __(§) {}'
allowances:
  - match: '\.{3,}'
    try: ['$__', 'default:']
  - match: '()\f'
    try: '$__'
  # A second file in one sample, or a comment that names the first.
  - match: '<\?php'
    try: ''
  # Newer than the grammar.
  - match: '\b(?:public|protected|private)\(set\)'
    try: ['', public]
  # A list of signatures.
  - match: '^(?:public|protected|private|static|abstract)\b[^\n;{]*\)(?:: ?[\w?|\\]+)?()[ \t]*$'
    try: ';'
  - match: '\|>'
    try: '.'
  # PHP 8.5: `clone` as a function, the cast to void, and final promoted properties.
  - match: '\b(clone)\s*\('
    try: __
  - match: '\(void\)'
    try: ''
  - match: '[(,]\s*(final)\s'
    try: ''
  # The grammar has no constants in an enum.
  - match: '\b(?:(?:final|public|protected|private)\s+)*const\s+(?:[\w|?\\]+\s+)?\w+\s*=[^;\n]*;'
    try: ''

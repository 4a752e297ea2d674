based-on: [c-family, common]
strings:
  - '"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+(?:"""|\z)'
  - '"(?:[^"\\\n]++|\\.)*+"?'
  - "'(?:[^'\\\\\\n]|\\\\.[^'\\n]{0,5})'"
prompts: [jshell>, ...>]
contexts:
  - 'class __ { § }'
  - 'class __ { § {} }'
  - 'class __ { § int __; }'
  - 'class __ { __() { § } }'
  - 'enum __ { § }'
  - '@interface __ { § }'
  - '__(§);'
  - '__(__ §);'
  - '__ §'
  - 'Object __ = (§) __;'
allowances:
  - match: '\.{3,}'
    try: ['__ __', 'default:']
  - match: '()\f'
    try: '__ __'
  # The grammar has no `case null, default`, and no `final` or qualified name in a pattern.
  - match: 'case\s+null(\s*,\s*default)'
    try: ''
  - match: '(?:case|[(,])\s*(final)\s'
    try: ''
  - match: '(?:case|instanceof|[(,])\s*((?:\w+\.)+)\w+\s*[(<]'
    try: ''
  - match: 'import\s+(module)\s'
    try: ''
  # Several patterns in one label, and an annotation on variable arguments.
  - match: '\bcase\b[^;{}:]*?(?:\b_|\))((?:\s*,\s*[\w.]+(?:<[^<>]*>)?(?:\[\])*(?:\s+_|\((?![^\n]*,\s*,)(?:[^()]|\([^()]*\))*\)))+)\s*(?:when\b|->|:)'
    try: ''
  - match: '\w\s+(@\w+\s*\.{3})\s*\w'
    try: '...'
  # Statements may now come before a call of another constructor.
  - match: '\b(super|this)\s*\('
    try: '__'
  # A list of signatures.
  - match: '^(?:public|protected|private|static|abstract)\b[^\n=;{]*\)(?: throws [\w, ]+)?()[ \t]*$'
    try: ';'
mistakes:
  - at: string_literal string_fragment
    has: "\n"
    say: this string is not closed on its line
    fix: add the missing quote, or join the lines
  - at: character_literal
    match: '\A''[ -\[\]-w][^'']'
    say: single quotes hold one character
    fix: put a string in double quotes

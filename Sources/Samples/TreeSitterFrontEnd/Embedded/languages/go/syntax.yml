based-on: [c-family, common]
strings:
  - '`[^`]*+`?'
  - '"(?:[^"\\\n]++|\\.)*+"?'
  - "'(?:[^'\\\\\\n]{1,4}|\\\\.[^'\\n]{0,9})'"
dotted-code: '\[\.{3}\][\w*\[]'
contexts:
  - 'func __() { § }'
  - 'type __ struct { § }'
  - 'type __ interface { § }'
  - '__ = __{ § }'
  - 'var __ §'
  - 'const ( § )'
  - 'import ( § )'
  - 'select { § }'
allowances:
  - match: '\.{3,}'
    try: ['__ __', '__,', 'default:']
  - match: '()\f'
    try: '__ __'
  # The grammar wants a line break after the last declaration in parentheses.
  - match: '()\)'
    try: "\n"
  # Newer than the grammar: generic aliases and methods, and `new` with a value.
  - match: '(?:\btype|^)\s+\w+(\[\w+(?:, \w+)* (?:[^\[\]\n,]|,(?!,)|\[[^\[\]\n]*\])+\])\s*='
    try: ''
  - match: '\bfunc\s*\([^()]*\)\s*\w+(\[\w+(?:, \w+)* (?:[^\[\]\n,]|,(?!,)|\[[^\[\]\n]*\])+\])\('
    try: ''
  - match: '\b(new)\('
    try: '__'
hints:
  - match: '''[^''\n]{2,}'''
    say: single quotes hold one character
    fix: put a string in double quotes
mistakes:
  - at: literal_value|argument_list|parameter_list
    has: "\n"
    match: '^[^/\n]*[\w")\]}]()[ \t]*\n\s*[})]\z'
    say: expected ',' at the end of this line
  # The grammar takes it for the name of a type.
  - at: composite_literal
    has: else
    match: '\A(else)\b'
    say: "'else' has to be on the line of the '}' before it"

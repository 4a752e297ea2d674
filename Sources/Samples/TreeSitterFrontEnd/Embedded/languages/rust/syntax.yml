based-on: [c-family, common]
strings:
  - '\b[bc]?r(?<fence>#*+)"[\s\S]*?(?:"\k<fence>|\z)'
  - '"(?:[^"\\]++|\\[\s\S])*+"?'
  - "'(?:[^'\\\\\\n]|x{2,4}|\\\\.[^'\\n]{0,9})'"
prompts: '>>'
contexts:
  - 'fn __() { § }'
  - 'match __ { § }'
  - 'struct __ { § }'
  - 'enum __ { § }'
  - '§ {}'
  - '__(§);'
  - '__ §;'
  - '__ { § };'
  - 'fn __(§) {}'
  - 'fn __() § {}'
allowances:
  - match: '\.{3,}'
    try: '_ => __,'
  - match: '(?<![.\w])\.\.(?=\s*\})'
    try: ''
  # Newer than the grammar.
  - match: '&(raw\s+(?:const|mut))\b'
    try: ''
  - match: '\b(async)\s+(?:move\s*)?\|'
    try: ''
  - match: '\b(unsafe)\s+extern\b'
    try: ''
  - match: '\b(safe|unsafe)\s+(?:fn|static)\b'
    try: ''
  - match: '#\[(unsafe)\('
    try: __
  - match: '\+\s*use\s*<[^<>]*>'
    try: ''
  - match: '\$\w+:(expr_2021|pat_param)\b'
    try: expr
    everywhere: true
  # The grammar has no default for a const parameter, no negative const argument, no attribute
  # in a pattern or an expression, and no empty `where`.
  - match: '\bconst\s+\w+\s*:\s*\w+\s*(=\s*(?:-?\w+|\{[^{}]*\}))\s*[,>]'
    try: ''
  - match: '[<,]\s*(-)\d+\s*[,>]'
    try: ''
  - match: '[{(\[,|]\s*(#\[\w+(?:\([^()\[\]]*\))?\])'
    try: ''
  - match: '\b(where)\s*[{;]'
    try: ''
  # A list of signatures.
  - match: '^(?:pub |async |const |unsafe )*fn\b[^\n;{]*[^\s;{,(]()[ \t]*$'
    try: ';'
  # A range pattern with no start, and characters that only a macro may hold.
  - match: '[{,|(]\s*(\.\.=?)\s*[-\w"]'
    try: ''
  - match: '~'
    try: ''
